// From launch to the first frame in a pseudo-terminal, in turns with bare Node.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { GAUNTLET, openGauntlet } from '../test/support/terminal.js';
import { measureStart, startBareNode } from './support/bare-node.js';
import { scratchFolder } from './support/process.js';
import { atMost, median, report } from './support/report.js';

const ROUNDS = 25;
const END_OF_FRAME = '\x1b[?2026l';

// A returning player's profile has to be read and checked, so this is the slower case.
const home = scratchFolder();
const exported = join(home, 'exported.json');
for (const command of ['export', 'import']) {
  execFileSync(process.execPath, [GAUNTLET, 'profile', command, exported], { env: { GAUNTLET_HOME: home } });
}

const starts = { Board: [], 'Master start line': ['run', '-d', 'master'] };
for (const [name, args] of Object.entries(starts)) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const bare = await startBareNode();
    rounds.push({ bare, game: await measureStart(() => openGauntlet(home, args), END_OF_FRAME) });
  }
  const typical = (read) => median(rounds.map(read));
  report(
    'Bare Node: first output',
    typical(({ bare }) => bare.ms),
    'ms',
  );
  report(
    `${name}: first frame`,
    typical(({ game }) => game.ms),
    'ms',
  );
  report(
    `${name}: first frame against bare Node`,
    typical(({ bare, game }) => game.ms / bare.ms),
    '×',
    atMost(2),
  );
  report(
    `${name}: memory over bare Node`,
    typical(({ bare, game }) => game.megabytes - bare.megabytes),
    'MB',
    atMost(20),
  );
}
