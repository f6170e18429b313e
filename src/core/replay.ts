import * as say from '../messages/compiled/replay-checks.ts';
import { EMPTY_HASH, hashText, mixData, mixNumber, sameData } from './hash.ts';
import { inputReader, type TimedInput } from './inputs.ts';

/** All that games have in common: enough to record a run and check it. */
export interface Rules<Setup, State, Outcome> {
  readonly id: string;
  readonly version: number;
  start(setup: Setup): State;
  /** Advances `state` in place by one tick. */
  step(state: State, input: number): void;
  /** Undefined until the game is decided. */
  outcome(state: State): Outcome | undefined;
  /** The part of the state that is hashed. Stored replays fix it for a rules version. */
  fingerprint(state: State): readonly number[];
}

export interface Replay<Setup = unknown, Outcome = unknown> {
  readonly game: string;
  readonly rulesVersion: number;
  readonly setup: Setup;
  readonly ticks: number;
  readonly inputs: readonly TimedInput[];
  readonly outcome: Outcome;
  /** One for the setup, one every `HASH_EVERY_TICKS`, and one for the end. Each covers all before it. */
  readonly hashes: readonly string[];
}

/** Over four hours at 16 ms a tick. */
export const MAX_REPLAY_TICKS = 1_000_000;
export const MAX_REPLAY_INPUTS = 200_000;

/** Whether the replay of such a game could be opened again. */
export const fitsReplay = (ticks: number, inputs: readonly TimedInput[]): boolean =>
  ticks <= MAX_REPLAY_TICKS && inputs.length <= MAX_REPLAY_INPUTS;

const HASH_EVERY_TICKS = 64;

/** Plays until the game is decided, or for `tickLimit` ticks, or until a hash is not the `expected` one. */
function playInputs<Setup, State, Outcome>(
  rules: Rules<Setup, State, Outcome>,
  setup: Setup,
  inputs: readonly TimedInput[],
  tickLimit: number,
  expected?: readonly string[],
): { ticks: number; outcome: Outcome | undefined; hashes: string[] } {
  const state = rules.start(setup);
  const inputAt = inputReader(inputs);
  let hash = mixData(EMPTY_HASH, setup);
  const hashes = [hashText(hash)];
  let outcome: Outcome | undefined;
  let ticks = 0;
  const isOnTrack = () => !expected || hashes.at(-1) === expected[hashes.length - 1];
  while (outcome === undefined && ticks < tickLimit && isOnTrack()) {
    const input = inputAt(++ticks);
    if (input !== 0) hash = mixData(hash, [ticks, input]);
    rules.step(state, input);
    outcome = rules.outcome(state);
    if (ticks % HASH_EVERY_TICKS === 0 || outcome !== undefined) {
      hash = rules.fingerprint(state).reduce(mixNumber, hash);
      hashes.push(hashText(hash));
    }
  }
  return { ticks, outcome, hashes };
}

export function makeReplay<Setup, State, Outcome>(
  rules: Rules<Setup, State, Outcome>,
  setup: Setup,
  inputs: readonly TimedInput[],
  tickLimit: number,
): Replay<Setup, Outcome> {
  const { ticks, outcome, hashes } = playInputs(rules, setup, inputs, tickLimit);
  if (outcome === undefined) throw new RangeError('Only a finished game makes a replay.');
  const taken = inputs.filter(([tick]) => tick <= ticks);
  return { game: rules.id, rulesVersion: rules.version, setup, ticks, inputs: taken, outcome, hashes };
}

/** Plays a replay again, and says where it first differs from its record, if it does. */
export function findMismatch<Setup, State, Outcome>(
  rules: Rules<Setup, State, Outcome>,
  replay: Replay<Setup>,
): string | undefined {
  const played = playInputs(rules, replay.setup, replay.inputs, replay.ticks, replay.hashes);
  const parted = played.hashes.findIndex((hash, index) => hash !== replay.hashes[index]);
  if (parted === 0) return say.otherSetup;
  if (parted > 0) {
    const last = Math.min(parted * HASH_EVERY_TICKS, played.ticks);
    return say.parted({ first: (parted - 1) * HASH_EVERY_TICKS + 1, last });
  }
  if (played.outcome === undefined) return say.unfinished(replay);
  const lastTick = Math.max(replay.ticks, replay.inputs.at(-1)?.[0] ?? 0);
  if (lastTick > played.ticks || replay.hashes.length > played.hashes.length) return say.overlong(played);
  return sameData(played.outcome, replay.outcome) ? undefined : say.otherOutcome;
}
