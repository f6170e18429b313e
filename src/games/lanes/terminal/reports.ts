import { FailedCheck } from '../../../core/refusal.ts';
import { capitalised } from '../../../core/text.ts';
import { TIERS, type Tier } from '../../../core/tiers.ts';
import { seedsFrom } from '../../../platform/terminal/options.ts';
import { printJson, printLines, withProgress } from '../../../platform/terminal/output.ts';
import { freshSeed } from '../../../platform/world.ts';
import { type Course, courseOf } from '../rules/course.ts';
import { distancesFrom } from '../rules/graph.ts';
import { LANES, type Obstacle } from '../rules/obstacles.ts';
import { type Sweep, sweep } from '../rules/sweep.ts';
import { dealSetup, type Setup } from '../rules/track.ts';
import { type Mode, TICK_MS } from '../rules/tuning.ts';

interface Flags {
  readonly difficulty?: Tier;
  readonly length?: number;
  readonly endlessLength: number;
  readonly json?: boolean;
}

export type CourseFlags = Flags & { readonly seed?: string; readonly count: number };
export type SweepFlags = Flags & { readonly seed: string; readonly seeds: number };

function lengthOf(mode: Mode, { length, endlessLength }: Flags): number {
  const whole = dealSetup(mode, '').length;
  return Math.min(length ?? whole ?? endlessLength, whole ?? Number.POSITIVE_INFINITY);
}

const COLUMN = 12;

const nameOf = ({ kind, ramp, length }: Obstacle) =>
  kind === 'cart' ? `${ramp ? 'ramp' : kind} ${Math.round(length)} m` : kind;

/** A line for each row of obstacles and for each move, in the order in which they come. */
function chart({ tuning }: Setup, { obstacles, plan }: Course): string[] {
  const rows = new Map<number, Obstacle[]>();
  for (const obstacle of obstacles) rows.set(obstacle.z, [...(rows.get(obstacle.z) ?? []), obstacle]);
  const cell = (row: Obstacle[], lane: number) =>
    row.filter((one) => one.lane === lane).map(nameOf)[0] ?? '.';
  const distances = distancesFrom(tuning, 0, plan.at(-1)?.from ?? 0);
  const lines: [number, string][] = [
    ...[...rows].map(([z, row]): [number, string] => [
      z,
      LANES.map((lane) => cell(row, lane).padEnd(COLUMN)).join(''),
    ]),
    ...plan.map(({ input, from, to }): [number, string] => [
      distances[from] ?? 0,
      `${' '.repeat(COLUMN * LANES.length)}${input} on ticks ${from} to ${to}`,
    ]),
  ];
  return lines
    .sort(([one], [other]) => one - other)
    .map(([z, text]) => `${z.toFixed(0).padStart(7)} m  ${text}`.trimEnd());
}

export async function printCourses(flags: CourseFlags): Promise<void> {
  const mode = flags.difficulty ?? 'endless';
  const length = lengthOf(mode, flags);
  for (const seed of seedsFrom(flags.seed ?? freshSeed(), flags.count)) {
    const setup = dealSetup(mode, seed);
    const course = courseOf(setup, length);
    const { window, obstacles } = course;
    const heading = `${capitalised(mode)}, seed ${seed}: ${length} m, ${obstacles.length} obstacles, window ${window} ticks (${window * TICK_MS} ms).`;
    await (flags.json
      ? printJson({ ...course, difficulty: mode, length })
      : printLines([heading, ...chart(setup, course)]));
  }
}

function sweepLines({ difficulty, seeds, proved, length, window, longestLull, ...mix }: Sweep): string[] {
  const shares = Object.entries(mix.kindShares).map(
    ([kind, share]) => `${kind} ${(share * 100).toFixed(0)}%`,
  );
  return [
    `${capitalised(difficulty)}: ${proved} of ${seeds} tracks of ${length} m proved`,
    `  window     ${window.min} to ${window.max} ticks`,
    `  needs      a lane change, a jump and a slide at least every ${longestLull} m`,
    `  plan       ${mix.movesPerKm.toFixed(1)} moves a kilometre`,
    `  obstacles  ${shares.join(', ')}, in ${mix.pieces} set pieces`,
  ];
}

export async function printSweeps(flags: SweepFlags): Promise<void> {
  const { difficulty, seed, seeds, json } = flags;
  let unproved = 0;
  for (const mode of difficulty ? [difficulty] : ([...TIERS, 'endless'] as const)) {
    const swept = sweep(
      mode,
      withProgress(capitalised(mode), seeds, seedsFrom(seed, seeds)),
      lengthOf(mode, flags),
    );
    unproved += swept.seeds - swept.proved;
    await (json ? printJson(swept) : printLines(sweepLines(swept)));
  }
  if (unproved > 0) throw new FailedCheck(`${unproved} of the tracks could not be proved.`);
}
