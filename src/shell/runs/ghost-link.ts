// A run in a link. It carries the course's mode and seed, and the presses; the run is played again to check its score.

import * as z from 'zod/mini';
import { wholeIn } from '../../core/document.ts';
import type { TimedInput } from '../../core/inputs.ts';
import { playbackOf } from '../../core/playback.ts';
import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { TIERS } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/links.ts';
import { attempt } from '../../platform/attempt.ts';
import { LIMITS } from '../../platform/limits.ts';
import { damagedLink, packCargo, unpackCargo } from '../link-cargo.ts';
import { type RunRequest, requestFor } from './attempt.ts';
import type { RunGame, RunReplay, RunTypes } from './game.ts';

/** Over half an hour. */
const MOST_TICKS = 120_000;
const MOST_BYTES = 50_000;
/** A wait of this many ticks goes on in the next byte. */
const LONG_WAIT = 255;
const LINE_END = 10;
const TICKS_AT_ONCE = 2000;

const headSchema = () =>
  z.tuple([
    z.enum([...TIERS, 'endless', 'daily']),
    z.string(),
    z.string().check(z.maxLength(4 * LIMITS.nameLength)),
    wholeIn(0),
    wholeIn(1, MOST_TICKS),
    wholeIn(0, MOST_BYTES),
  ]);

/** A line of JSON, every press, and then every wait: apart, they deflate better. Undefined for a run that is too long. */
export function packGhost({ setup, inputs, ticks, outcome }: RunReplay, name: string): string | undefined {
  const head = `${JSON.stringify([setup.mode, setup.seed, name, outcome.score, ticks, inputs.length])}\n`;
  const waits = inputs.flatMap(([tick], index) => {
    const wait = tick - (inputs[index - 1]?.[0] ?? 0);
    return [...Array<number>(Math.floor(wait / LONG_WAIT)).fill(LONG_WAIT), wait % LONG_WAIT];
  });
  const bytes = Uint8Array.from([
    ...new TextEncoder().encode(head),
    ...inputs.map(([, input]) => input),
    ...waits,
  ]);
  return ticks > MOST_TICKS || bytes.length > MOST_BYTES ? undefined : packCargo(bytes);
}

function inputsIn(bytes: Uint8Array, count: number): TimedInput[] {
  const inputs: TimedInput[] = [];
  let tick = 0;
  for (const wait of bytes.subarray(count)) {
    tick += wait;
    if (wait < LONG_WAIT) inputs.push([tick, bytes[inputs.length] ?? 0]);
  }
  return inputs;
}

/** Throws a Refusal that says what is wrong with it. It lets frames go by while it plays the run again. */
export async function openGhost<T extends RunTypes>(kind: RunGame<T>, text: string): Promise<RunRequest> {
  const bytes = unpackCargo(text, MOST_BYTES);
  const end = bytes.indexOf(LINE_END);
  const head = attempt(() =>
    headSchema().parse(JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)))),
  );
  if (!head) throw damagedLink();
  const [mode, seed, name, score, ticks, count] = head;
  const replay = { setup: kind.deal(mode, seed), inputs: inputsIn(bytes.subarray(end + 1), count) };
  const { run, playTo } = playbackOf(kind.rules, replay.setup, replay.inputs);
  while (!run.result && run.tick < ticks) {
    playTo(Math.min(ticks, run.tick + TICKS_AT_ONCE));
    await new Promise((resolve) => setTimeout(resolve));
  }
  if (!run.result || run.tick !== ticks || kind.scoreOf(run) !== score) throw new Refusal(say.otherVersion);
  return { ...requestFor(mode, seed), rival: { name: printable(name) || say.friend, score, replay } };
}
