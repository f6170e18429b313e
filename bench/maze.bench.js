// Dealing a maze, in turns with rot-js, which only generates one.
// biome-ignore lint/correctness/noUnresolvedImports: Node loads its CommonJS build, which has a default
import ROT from 'rot-js';
import { dealMaze } from '../src/games/maze/rules/deal.ts';
import { CLASSIC } from '../src/games/maze/rules/locked.ts';
import { costMeter } from './support/process.js';
import { atMost, median, millisecondsOf, percentile, report, sum } from './support/report.js';
import { scaled } from './support/scale.js';

const WARM_UP = 200;
const ROUNDS = scaled(1024);
/** rot-js gives each wall a tile of its own. */
const TILES = 2 * CLASSIC.size + 1;

const rounds = Array.from({ length: WARM_UP + ROUNDS }, (_, seed) => ({
  icey: millisecondsOf(() => new ROT.Map.IceyMaze(TILES, TILES).create(() => {})),
  ours: millisecondsOf(() => dealMaze(String(seed))),
})).slice(WARM_UP);
const icey = rounds.map((round) => round.icey);
const ours = rounds.map((round) => round.ours);

report('rot-js IceyMaze generated, median', median(icey), 'ms');
report('Maze generated and validated, median', median(ours), 'ms');
report('Maze generated and validated, p99', percentile(ours, 99), 'ms');
report('Against IceyMaze, medians', median(ours) / median(icey), '×', atMost(1));
report('Against IceyMaze, totals', sum(ours) / sum(icey), '×', atMost(1));

const reportCost = costMeter();
for (let seed = 0; seed < ROUNDS; seed++) dealMaze(String(seed));
reportCost(ROUNDS, 'mazes');
