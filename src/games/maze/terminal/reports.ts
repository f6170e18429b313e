// The maze's commands that print instead of play.

import { valueOrRefuse } from '../../../core/document.ts';
import { FailedCheck } from '../../../core/refusal.ts';
import { counted, elapsedText } from '../../../core/text.ts';
import { type Tier, tierTitle } from '../../../core/tiers.ts';
import * as say from '../../../messages/compiled/maze.ts';
import type { Coded } from '../../../messages/format.ts';
import { readText } from '../../../platform/storage/files.ts';
import { seedsFrom } from '../../../platform/terminal/options.ts';
import { printJson, printLines, withProgress } from '../../../platform/terminal/output.ts';
import { dealMaze } from '../rules/deal.ts';
import { CLASSIC, SPRINT } from '../rules/locked.ts';
import { newMatch } from '../rules/match.ts';
import type { Maze, Pair, Point } from '../rules/maze.ts';
import type { MatchRecord } from '../rules/record.ts';
import { MATCH_FILE, parseMatch } from '../rules/record-file.ts';
import { type Metric, type Simulation, simulate, sweep } from '../rules/survey.ts';
import { findFault } from '../rules/verify.ts';
import { thingsOf } from '../rules/view.ts';
import { PLAYER, SPRITES, THIN_JOINTS } from './glyphs.ts';
import { CELL_COLUMNS, CELL_ROWS, stonesOf } from './walls.ts';

/** At half the width of the game's cells, to fit 80 columns. */
function drawing(maze: Maze): string[] {
  const size = maze.width;
  const rows = Array.from({ length: CELL_ROWS * size + 1 }, () => new Array<string>(2 * size + 1).fill(' '));
  const put = (column: number, row: number, glyph: string) => rows[row + 1]?.splice(column / 2 + 1, 1, glyph);
  const mark = ([x, y]: Point, glyph: string) => put(x * CELL_COLUMNS, y * CELL_ROWS, glyph);
  const cells = maze.cells.map((sides, index) => ({
    at: [index % size, Math.floor(index / size)] as const,
    sides,
  }));
  for (const { column, row, arms } of stonesOf(cells))
    if (column % 2 === 0) put(column, row, THIN_JOINTS.charAt(arms));
  for (const { kind, at } of thingsOf(newMatch(maze, 0), 0)) mark(at, SPRITES[kind].mark);
  mark(maze.players[0].start, PLAYER.mark);
  return [
    `Seed ${maze.seed}`,
    ...rows.map((row) => row.join('')),
    'Start, key, exit, compass: @ K E C for player one, & k e c for player two.',
    'Artifacts: *  Landmarks: ^ ~ Y I',
  ];
}

export interface ReportFlags {
  readonly json?: boolean;
  readonly sprint?: boolean;
}

const variantFor = ({ sprint }: ReportFlags) => (sprint ? SPRINT : CLASSIC);

export async function printMazes(seeds: Iterable<string>, flags: ReportFlags): Promise<void> {
  for (const seed of seeds) {
    const maze = dealMaze(seed, variantFor(flags));
    await (flags.json ? printJson(maze) : printLines(drawing(maze)));
  }
}

const METRIC_TITLES: Readonly<Record<Metric, string>> = {
  cycles: 'Cycles',
  deadEnds: 'Dead ends',
  startToKey: 'Start to key',
  keyToExit: 'Key to exit',
  startToExit: 'Start to exit',
  attempts: 'Generation attempts',
};

export async function printSweep(firstSeed: string, count: number, flags: ReportFlags): Promise<void> {
  const found = sweep(withProgress('Mazes', count, seedsFrom(firstSeed, count)), variantFor(flags));
  const ranges = Object.entries(found.ranges).map(
    ([metric, { min, max }]) => `  ${METRIC_TITLES[metric as Metric].padEnd(21)}${min}..${max}`,
  );
  await (flags.json
    ? printJson(found)
    : printLines([`${found.valid} of ${found.seeds} mazes are valid`, ...ranges]));
  if (found.valid < found.seeds)
    throw new FailedCheck(`${found.seeds - found.valid} of the mazes are not valid.`);
}

function simulationLine(title: string, { wins, draws, unfinished, seconds, met }: Simulation): string {
  const [p10, median, p90] = [seconds.p10, seconds.median, seconds.p90].map((time) =>
    elapsedText(time * 1000),
  );
  const others = [
    draws > 0 && `, ${draws} drawn`,
    unfinished > 0 && `, ${unfinished} unfinished`,
    met !== undefined && `, met in ${Math.round(100 * met)}%`,
  ].filter(Boolean);
  return `${title.padEnd(25)}median ${median}, most ${p10} to ${p90}; won ${wins.join('-')}${others.join('')}`;
}

export async function printSimulations(
  pairings: readonly Pair<Tier>[],
  firstSeed: string,
  count: number,
  flags: ReportFlags,
): Promise<void> {
  const { json, sprint } = flags;
  for (const bots of pairings) {
    const title = bots.map(tierTitle).join(' v ');
    const simulation = simulate(
      bots,
      withProgress(title, count, seedsFrom(firstSeed, count)),
      variantFor(flags),
    );
    await (json
      ? printJson({ model: true, ...simulation })
      : printLines([simulationLine(title, simulation)]));
  }
  if (!json)
    await printLines([
      `A model, not a playtest: bots on ${counted(count, sprint ? 'Sprint' : 'maze')}. "Most" is the middle 80%${sprint ? ' of rounds' : ''}.`,
    ]);
}

export const readMatch = (file: string): MatchRecord =>
  valueOrRefuse(parseMatch(valueOrRefuse(readText(file, MATCH_FILE), file)), file);

export const unverified = (file: string, fault: Coded): FailedCheck =>
  new FailedCheck(say.unverified({ name: file, fault }));

export async function printVerification(file: string, json: boolean): Promise<void> {
  const record = readMatch(file);
  const { hash, maze, players, result } = record;
  const fault = findFault(record);
  if (fault) {
    if (json) await printJson({ valid: false, reason: fault.text });
    throw unverified(file, fault);
  }
  const moves = players.map(({ route }) => route.length);
  const names = players.map(({ name }) => name);
  const outcome = result.winner === null ? 'no winner' : `${names[result.winner]} won`;
  await (json
    ? printJson({ valid: true, seed: maze.seed, hash, names, moves, result })
    : printLines([
        `Verified: ${names.join(' v ')}: ${outcome} (${result.reason}) at ${elapsedText(result.atMs)}, in ${moves.join(' and ')} moves.`,
        `Seed ${maze.seed}, SHA-256 ${hash}`,
      ]));
}
