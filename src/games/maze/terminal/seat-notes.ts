// A terminal notes its seat's token while it plays, so that the next one can take the seat if it is killed.
// A note is a convenience: a folder that cannot be used must not stop the match.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { extname, join } from 'node:path';
import { attempt } from '../../../platform/attempt.ts';
import { writeText } from '../../../platform/storage/files.ts';
import { inHome } from '../../../platform/storage/home.ts';

const isRunning = (pid: number) => attempt(() => process.kill(pid, 0));

/** Of one player on one server. Each process has its own note, so none takes the seat of a living one. */
export function seatNotes(server: string, name: string) {
  const folder = inHome('seats');
  const player = createHash('sha256').update(`${server} ${name}`).digest('hex').slice(0, 16);
  const own = join(folder, `${player}.${process.pid}`);
  const abandoned = attempt(() => readdirSync(folder))?.find(
    (file) => file.startsWith(player) && !isRunning(Number(extname(file).slice(1))),
  );
  return {
    token: abandoned && attempt(() => readFileSync(join(folder, abandoned), 'utf8')),
    keep(token: string): void {
      attempt(() => {
        if (abandoned) rmSync(join(folder, abandoned), { force: true });
        mkdirSync(folder, { recursive: true });
        writeText(own, token, 0o600);
      });
      process.once('exit', () => attempt(() => rmSync(own)));
    },
  };
}
