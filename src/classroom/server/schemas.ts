// The shapes that phones and boards may send. Whether a value is in range is for the rules to say.
import * as z from 'zod/mini';
import { wholeIn } from '../../core/document.ts';
import { WEATHERS } from '../../games/summit/rules/mountain.ts';
import { ENDINGS, type Options } from '../../games/summit/rules/options.ts';
import { QUIZ_LIMITS } from '../../questions/limits.ts';
import type { FromBoard, FromPupil, PupilEntry } from '../protocol.ts';

const range = z.object({ from: z.number(), to: z.number() });
const pupil = wholeIn(0);

const SOME_OPTIONS = z.partial(
  z.object({
    weather: z.enum(WEATHERS),
    dangerCentres: z.array(z.number()),
    checkpoints: z.array(z.number()),
    shieldWindow: z.nullable(range),
    tunnelWindow: range,
    stride: range,
    timeLimits: z.boolean(),
    ending: z.enum(ENDINGS),
    minutes: z.number(),
    teams: z.number(),
    generatedNames: z.boolean(),
    filtersNames: z.boolean(),
  }),
) satisfies z.ZodMiniType<Partial<Options>>;

export const NEW_GAME = z.object({ setId: z.string(), options: z.optional(SOME_OPTIONS) });

const newToken = z.optional(z.string().check(z.minLength(20)));

export const PUPIL_ENTRY: z.ZodMiniType<PupilEntry> = z.union([
  z.object({ token: z.string() }),
  z.object({ handBackCode: z.string(), newToken }),
  z.object({ name: z.string(), newToken }),
]);

export const FROM_PUPIL: z.ZodMiniType<FromPupil> = z.object({
  turn: wholeIn(0),
  intent: z.discriminatedUnion('do', [
    z.object({
      do: z.literal('answer'),
      picks: z.optional(z.array(z.number())),
      typed: z.optional(z.string().check(z.maxLength(QUIZ_LIMITS.typedLength))),
    }),
    z.object({ do: z.literal('continue') }),
    z.object({ do: z.literal('shield'), use: z.boolean() }),
    z.object({ do: z.literal('fork'), choice: z.enum(['left', 'right', 'compass']) }),
    z.object({ do: z.literal('quest'), quest: z.enum(['hermit', 'forge', 'puzzle']) }),
    z.object({ do: z.literal('slide'), tile: z.number() }),
    z.object({ do: z.literal('giveUp') }),
    z.object({ do: z.literal('tunnel'), enter: z.boolean() }),
  ]),
});

const BOARD_COMMAND = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['start', 'pause', 'resume', 'end']) }),
  z.object({ type: z.literal('lock'), isLocked: z.boolean() }),
  z.object({ type: z.literal('options'), options: SOME_OPTIONS }),
  z.object({ type: z.literal('avalanche'), centre: z.number() }),
  z.object({ type: z.literal('rename'), pupil, name: z.optional(z.string()) }),
  z.object({ type: z.literal('remove'), pupil }),
  z.object({ type: z.literal('team'), pupil, team: z.number() }),
  z.object({ type: z.literal('handBack'), pupil }),
]);

export const FROM_BOARD: z.ZodMiniType<FromBoard> = z.intersection(
  BOARD_COMMAND,
  z.object({ requestId: z.optional(z.string().check(z.regex(/^[\w-]{1,40}$/))) }),
);
