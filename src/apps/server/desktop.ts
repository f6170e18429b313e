// A server that was started by a double-click: it opens its own page, which stands in for the terminal.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Router } from 'express';
import { HOST_API } from '../../classroom/protocol.ts';
import { hostOnly } from '../../classroom/server/teachers.ts';
import { Refusal } from '../../core/refusal.ts';
import { hostInvitation, hostPage } from '../../games/summit/room/routes.ts';
import { badBackup } from '../../messages/compiled/codes/server.ts';
import { loadHostKey } from '../../platform/http/host-key.ts';
import { HttpRefusal } from '../../platform/http/middleware.ts';
import { openPage } from '../../platform/open-page.ts';
import { backUp, restore, vetBackup } from '../../platform/storage/backup.ts';
import { prepareToWrite } from '../../platform/storage/files.ts';
import { FolderInUse, lockFolder, recordedAddress } from '../../platform/storage/folder-lock.ts';
import { inHome } from '../../platform/storage/home.ts';
import { printLines } from '../../platform/terminal/output.ts';

/** `start-gauntlet.cmd` starts the server again on this status. */
const START_AGAIN = 75;
const MOST_BACKUP_BYTES = 2e9;
const STARTING = { checks: 50, everyMs: 200 };

const waitingBackup = () => inHome('server.to-restore.sqlite');
const scratchFile = () => inHome(`.gauntlet-${randomUUID()}.tmp`);

/** A doubled double-click finds the first still starting. */
async function openRunning(): Promise<void> {
  for (let check = 0; !recordedAddress() && check < STARTING.checks; check++) await sleep(STARTING.everyMs);
  const [url, key] = [recordedAddress(), await loadHostKey()];
  if (!url)
    throw new Refusal('Gauntlet is already starting in another window. Close that one, and try again.');
  openPage(hostPage(url, key));
  await printLines([`Gauntlet is already running at ${url}`, hostInvitation(url, key)]);
}

async function requireFreePort(port: number, host: string): Promise<void> {
  const probe = createServer().listen({ port, host });
  const failure = await once(probe, 'listening').then(
    () => undefined,
    (error: NodeJS.ErrnoException) => error.code,
  );
  if (!failure) await once(probe.close(), 'close');
  if (failure === 'EADDRINUSE')
    throw new Refusal(
      `Another program is using port ${port}. Close it or restart the computer, and try again; or add --port ${port + 1}.`,
    );
}

/** Before anything stored is opened. `running` means that there is nothing more to do. */
export async function prepareDesktop(port: number, host: string): Promise<'running' | 'restored' | 'ready'> {
  try {
    prepareToWrite(inHome('server.sqlite'));
    await lockFolder();
  } catch (error) {
    if (error instanceof FolderInUse) return openRunning().then(() => 'running');
    throw new Refusal(
      `Gauntlet cannot save in its data folder, ${inHome()}, which may be read-only. Ask for permission to write there, or set GAUNTLET_HOME to a folder of your own.`,
    );
  }
  await requireFreePort(port, host);
  if (!existsSync(waitingBackup())) return 'ready';
  await restore(waitingBackup());
  rmSync(waitingBackup());
  return 'restored';
}

/** A backup is put in place by a new process, since this one's games must not outlive their database. */
export function startAgainToRestore(port: number): void {
  if (!existsSync(waitingBackup())) return;
  const { execve } = process as { execve?(file: string, args: string[]): never };
  if (process.platform === 'win32' || !execve) process.exit(START_AGAIN);
  execve(process.execPath, [
    process.execPath,
    ...process.execArgv,
    ...process.argv.slice(1),
    '--port',
    String(port),
  ]);
}

export function desktopRoutes(gate: Router, stop: () => void): Router {
  const routes = Router()
    .use(hostOnly)
    .get('/backup', async (_request, response) => {
      const file = scratchFile();
      await backUp(file);
      const name = `gauntlet-${new Date().toISOString().slice(0, 10)}.sqlite`;
      response.download(file, name, { dotfiles: 'allow', cacheControl: false }, () =>
        rmSync(file, { force: true }),
      );
    })
    .post('/restore', async (request, response) => {
      if (!(Number(request.headers['content-length']) <= MOST_BACKUP_BYTES))
        throw new HttpRefusal(413, badBackup);
      const file = scratchFile();
      try {
        await pipeline(request, createWriteStream(file, { mode: 0o600 }));
        await vetBackup(file, waitingBackup()).catch(() => Promise.reject(new Refusal(badBackup)));
      } finally {
        rmSync(file, { force: true });
      }
      response.once('close', stop).json({});
    })
    .post('/stop', (_request, response) => {
      response.once('close', stop).json({});
    });
  return Router().use(`/${HOST_API}/computer`, gate, routes);
}
