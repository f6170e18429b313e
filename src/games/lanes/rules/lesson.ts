// Finds the mistake in a lost run: the least change to the player's last presses that gets past the crash.
import { inputReader, type TimedInput } from '../../../core/inputs.ts';

import { at } from '../../../core/lists.ts';
import type { RunLesson, Span } from '../../../core/playback.ts';
import { adviceFor } from './advice.ts';
import { INPUTS, isSteady, MOVES, type Move } from './body.ts';
import type { Game } from './game.ts';
import type { Kind } from './obstacles.ts';
import { middleOf, type PlannedMove } from './plan.ts';
import { wholeSetup } from './recording.ts';
import { start, step } from './run.ts';
import type { Run } from './state.ts';
import type { Setup } from './track.ts';
import { TICK_MS } from './tuning.ts';

/** What went wrong, and by how much. */
export interface Miss {
  /** `needless`: no move was wanted. `wrong`: another was. `deadEnd`: the way was lost further back. */
  readonly kind: 'early' | 'late' | 'needless' | 'wrong' | 'missed' | 'deadEnd';
  readonly obstacle: Kind;
  /** The move that was wanted, or the needless one. */
  readonly move: Move;
  /** How early or late the press was; otherwise how long there was for the move, or 0 if none was wanted. */
  readonly ms: number;
  /** When the move could be made. */
  readonly room: Span;
  readonly pressedAt: number | null;
}

/** How long before the crash a press may be its cause, and how far back a dead end is traced. */
const BLAME_TICKS = 100;
const LOOK_BACK_TICKS = 300;
const LEAD_IN_TICKS = 70;
const LEAD_OUT_TICKS = 35;
/** Past the crash by this far, and steady again, the runner is clear of it. */
const CLEAR_BY = 1.5;
/** The window that a shown move has, so that it does not look like luck. */
const SHOWN_WINDOW = 3;

/** Coins change nothing about a crash, and a copy deals no more track. */
const copyOf = (run: Run): Run => ({
  ...run,
  body: { ...run.body },
  around: { ...run.around, coins: [], reach: Number.MAX_VALUE },
  cues: [],
});

/** The run's last ticks, to try other inputs from. */
interface Past {
  /** The run after each of them, oldest first. */
  readonly runs: readonly Run[];
  readonly inputs: readonly TimedInput[];
  readonly crashTick: number;
  readonly goal: number;
  readonly obstacle: Kind;
}

interface Fix {
  readonly miss: Omit<Miss, 'obstacle'>;
  readonly inputs: readonly TimedInput[];
  readonly cleared: Run;
}

/** The run once it is clear of the crash, if `inputs`, which differ from the player's from `changedAt`, get there. */
function clearedBy({ runs, goal }: Past, inputs: readonly TimedInput[], changedAt: number): Run | undefined {
  const before = runs[changedAt - 1 - at(runs, 0).tick];
  if (!before) return undefined;
  const run = copyOf(before);
  const inputAt = inputReader(inputs);
  while (run.distance < goal || !isSteady(run.body)) {
    step(run, inputAt(run.tick + 1));
    if (run.result) return run.result === 'win' ? run : undefined;
    if (run.cues.some((cue) => 'obstacle' in cue)) return undefined;
  }
  return run;
}

const without = ({ inputs }: Past, press: TimedInput | undefined) =>
  inputs.filter((input) => input !== press);
const moveOf = ([, input]: TimedInput) => at(MOVES, input - 1);
const lengthOf = ({ first, last }: Span) => (last - first + 1) * TICK_MS;

/** Makes `move`, in place of `press` if there is one, in the room nearest to it. */
function withMove(past: Past, move: Move, press: TimedInput | undefined): Fix | undefined {
  const others = without(past, press);
  const pressedAt = press?.[0] ?? null;
  const near = Math.min(pressedAt ?? past.crashTick, past.crashTick);
  const inputsWith = (tick: number): TimedInput[] =>
    [...others.filter(([other]) => other !== tick), [tick, INPUTS[move]] as const].sort(
      ([one], [two]) => one - two,
    );
  const tryAt = (tick: number) =>
    tick <= past.crashTick ? clearedBy(past, inputsWith(tick), Math.min(tick, near)) : undefined;
  const nearestFirst = Array.from(
    { length: 2 * BLAME_TICKS },
    (_, n) => near + (n % 2 ? -(n + 1) / 2 : n / 2),
  );
  const found = nearestFirst.find((tick) => tick > past.crashTick - BLAME_TICKS && tryAt(tick));
  if (found === undefined) return undefined;
  let [first, last] = [found, found];
  while (first > found - BLAME_TICKS / 2 && tryAt(first - 1)) first--;
  while (last < found + BLAME_TICKS / 2 && tryAt(last + 1)) last++;
  const room = { first, last };
  const off = press && moveOf(press) === move ? press[0] - found : 0;
  const kind = off > 0 ? 'late' : off < 0 ? 'early' : press ? 'wrong' : 'missed';
  const ms = off === 0 ? lengthOf(room) : Math.abs(off) * TICK_MS;
  const shownAt = (first + last) >> 1;
  const cleared = tryAt(shownAt);
  return cleared && { miss: { kind, move, ms, room, pressedAt }, inputs: inputsWith(shownAt), cleared };
}

function withoutPress(past: Past, press: TimedInput): Fix | undefined {
  const [pressedAt] = press;
  const inputs = without(past, press);
  const cleared = clearedBy(past, inputs, pressedAt);
  const room = { first: pressedAt, last: pressedAt };
  const miss = { kind: 'needless', move: moveOf(press), ms: 0, room, pressedAt } as const;
  return cleared && { miss, inputs, cleared };
}

const asInputs = (moves: readonly PlannedMove[]) =>
  moves.map((move): TimedInput => [middleOf(move) + 1, INPUTS[move.input]]);

/** Goes the proved way from `run` on. */
function byProof(past: Past, run: Run): Fix | undefined {
  const moves = adviceFor(run, SHOWN_WINDOW);
  const turn = moves?.find(({ input }) => input === 'left' || input === 'right') ?? moves?.[0];
  if (!moves || !turn) return undefined;
  const inputs = [...past.inputs.filter(([tick]) => tick <= run.tick), ...asInputs(moves)];
  const cleared = clearedBy(past, inputs, run.tick + 1);
  if (!cleared) return undefined;
  const room = { first: turn.from + 1, last: turn.to + 1 };
  const ms = Math.max(0, past.crashTick - room.last) * TICK_MS;
  const miss = { kind: 'deadEnd', move: turn.input, ms, room, pressedAt: null } as const;
  return { miss, inputs: inputs.filter(([tick]) => tick <= cleared.tick), cleared };
}

/** The smallest changes first. */
function* fixesOf(past: Past, latePress: TimedInput | null): Generator<Fix | undefined> {
  const presses = past.inputs.filter(([tick]) => tick > past.crashTick - BLAME_TICKS).reverse();
  const wanted = past.obstacle === 'beam' ? 'slide' : 'jump';
  const moves: Move[] = [wanted, 'left', 'right'];
  if (latePress) yield withMove(past, moveOf(latePress), latePress);
  for (const press of presses) yield withMove(past, moveOf(press), press);
  for (const press of presses) yield withoutPress(past, press);
  const [latest] = presses;
  if (latest && latest[0] > past.crashTick - BLAME_TICKS / 2) {
    for (const move of moves) if (move !== moveOf(latest)) yield withMove(past, move, latest);
  }
  for (const move of moves) yield withMove(past, move, undefined);
  for (const run of past.runs.toReversed()) if (run.tick % 6 === 0) yield byProof(past, run);
}

export function lessonOf(game: Game): RunLesson<Setup, Miss> | undefined {
  const { crash, tick: crashTick, distance } = game.run;
  if (!crash) return undefined;
  const setup = wholeSetup(game);
  const { inputs } = game;
  const runs: Run[] = [];
  const inputAt = inputReader(inputs);
  for (const run = start(setup); run.tick < crashTick; step(run, inputAt(run.tick + 1))) {
    if (run.tick >= crashTick - LOOK_BACK_TICKS) runs.push(copyOf(run));
  }
  const { kind, z, length } = crash.obstacle;
  const goal = Math.max(distance, kind === 'pit' ? z + length : z) + CLEAR_BY;
  const recent = inputs.filter(([tick]) => tick > at(runs, 0).tick);
  const earlier = inputs.slice(0, inputs.length - recent.length);
  for (const fix of fixesOf({ runs, inputs: recent, crashTick, goal, obstacle: kind }, game.latePress)) {
    // A fix that only puts the crash off is none.
    const onward = fix && (fix.cleared.result ? [] : adviceFor(fix.cleared, SHOWN_WINDOW));
    if (!fix || !onward) continue;
    const miss = { ...fix.miss, obstacle: kind };
    const first = Math.max(0, Math.min(miss.room.first, miss.pressedAt ?? crashTick) - LEAD_IN_TICKS);
    const scene = { first, last: fix.cleared.tick + LEAD_OUT_TICKS };
    return { miss, setup, inputs: [...earlier, ...fix.inputs, ...asInputs(onward)], scene };
  }
  return undefined;
}
