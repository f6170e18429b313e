import * as z from 'zod/mini';
import * as say from '../messages/compiled/files.ts';
import {
  type DocumentKind,
  documentHeader,
  listOf,
  type Parsed,
  parseDocument,
  parseShape,
  problem,
  valueOrRefuse,
  wholeIn,
} from './document.ts';
import type { TimedInput } from './inputs.ts';
import { FailedCheck } from './refusal.ts';
import { findMismatch, MAX_REPLAY_INPUTS, MAX_REPLAY_TICKS, type Replay, type Rules } from './replay.ts';

export const REPLAY_FILE: DocumentKind = { noun: 'replay', version: 1, maxBytes: 4_000_000 };

const inTickOrder = (inputs: TimedInput[]) =>
  inputs.every(([tick], index) => tick > (inputs[index - 1]?.[0] ?? 0));

const replaySchema = () =>
  z.object({
    game: z.string().check(z.maxLength(40)),
    rulesVersion: wholeIn(1),
    setup: z.unknown(),
    ticks: wholeIn(1, MAX_REPLAY_TICKS),
    inputs: listOf<TimedInput>(z.tuple([wholeIn(1), wholeIn(1)]), MAX_REPLAY_INPUTS).check(
      z.refine(inTickOrder),
    ),
    outcome: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    hashes: listOf(z.string(), MAX_REPLAY_INPUTS),
  });

export function formatReplay(replay: Replay): string {
  return `${JSON.stringify({ ...documentHeader(REPLAY_FILE), ...replay })}\n`;
}

/** Reads what all replays share. The game that `game` names then reads the setup with `parseSetup`. */
export function parseReplay(text: string): Parsed<Replay> {
  return parseDocument(text, REPLAY_FILE, replaySchema());
}

export function parseSetup<Setup>(
  replay: Replay,
  rules: { readonly id: string; readonly version: number },
  schema: z.ZodMiniType<Setup>,
): Parsed<Replay<Setup>> {
  if (replay.game !== rules.id) return unknownGame(replay);
  if (replay.rulesVersion > rules.version) return problem('newer', say.newerRules(replay));
  const setup = parseShape(replay.setup, schema, ['setup']);
  return setup.ok ? { ok: true, value: { ...replay, setup: setup.value } } : setup;
}

export const unknownGame = (replay: Replay): Parsed<never> => problem('foreign', say.otherGame(replay));

export const alteredReplay = (name: string, mismatch: string) =>
  new FailedCheck(say.altered({ name, mismatch }));

/** Throws a Refusal if the file called `name` is damaged, or does not play to what it records. */
export function verifiedReplay<Setup>(
  rules: Rules<Setup, unknown, unknown>,
  parsed: Parsed<Replay<Setup>>,
  name: string,
): Replay<Setup> {
  const replay = valueOrRefuse(parsed, name);
  const mismatch = findMismatch(rules, replay);
  if (mismatch) throw alteredReplay(name, mismatch);
  return replay;
}
