// The shapes that phones and boards may send. Whether a value is in range is for the rules to say.

import * as z from 'zod/mini';
import { wholeIn } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { LIMITS } from '../../platform/limits.ts';
import { nameOrRefuse } from '../../platform/names/names.ts';
import { QUIZ_LIMITS } from '../../questions/limits.ts';
import type { FromBoard, PupilEntry } from '../protocol.ts';
import type { FromPupil } from '../rules/commands.ts';
import { type Game, type GameTypes, PACE_NAMES } from '../rules/game.ts';
import type { Lesson } from '../rules/lesson.ts';
import { DONE_BY, ENDINGS, type LessonOptions, MOST_TEAMS } from '../rules/options.ts';
import type { Report } from '../rules/report.ts';

/** A game as the server takes it: its rules, the shapes of what it adds, and its report. */
export interface HostedGame<G extends GameTypes = GameTypes> {
  readonly rules: Game<G>;
  readonly options: {
    [Key in Exclude<keyof G['options'], keyof LessonOptions>]: z.ZodMiniType<G['options'][Key]>;
  };
  readonly intent: z.ZodMiniType<G['intent']>;
  readonly command: z.ZodMiniType<G['command']>;
  report(lesson: Lesson): Report;
  /** What the sheet of pupils calls their points. */
  readonly pointsHeading: string;
}

const pupil = wholeIn(0);
const look = z.optional(wholeIn(0, 999));

export const LOCAL_TIME = z.object({ local: z.string(), zone: z.string() });

/** A request's body, or a refusal that names its first wrong field. */
export function bodyAs<Shape>(shape: z.ZodMiniType<Shape>, body: unknown, refusal = say.badField): Shape {
  const sent = shape.safeParse(body);
  if (sent.success) return sent.data;
  throw new Refusal(refusal({ field: sent.error.issues[0]?.path.join('.') || 'body' }));
}

export const listedName = (name: string) => nameOrRefuse(name, LIMITS.listedNameLength);

export const nameIn = (body: unknown) => listedName(bodyAs(z.object({ name: z.string() }), body).name);

const newToken = z.optional(z.string().check(z.minLength(20)));

export const PUPIL_ENTRY: z.ZodMiniType<PupilEntry> = z.union([
  z.object({ token: z.string() }),
  z.object({ handBackCode: z.string(), newToken }),
  z.object({ pupilCode: z.string(), newToken, look }),
  z.object({ name: z.string(), newToken, look }),
]);

const ANSWER = z.object({
  do: z.literal('answer'),
  picks: z.optional(z.array(z.number())),
  typed: z.optional(z.string().check(z.maxLength(QUIZ_LIMITS.typedLength))),
});

export type Schemas = ReturnType<typeof schemasFor>;

export function schemasFor(game: HostedGame) {
  const options = z.partial(
    z.object({
      ...game.options,
      timeLimits: z.boolean(),
      ending: z.enum(ENDINGS),
      minutes: z.number(),
      teams: z.number(),
      generatedNames: z.boolean(),
      filtersNames: z.boolean(),
      namesSetbacks: z.boolean(),
      silencesPhones: z.boolean(),
      doneBy: z.enum(DONE_BY),
    }),
  );
  const fromPupil: z.ZodMiniType<FromPupil> = z.object({
    turn: wholeIn(0),
    intent: z.union([ANSWER, z.object({ do: z.literal('continue') }), game.intent]),
  });
  const command = z.discriminatedUnion('type', [
    z.object({ type: z.enum(['start', 'pause', 'resume', 'end', 'discuss']) }),
    z.object({ type: z.literal('poll'), go: z.enum(['bars', 'again', 'key', 'next']) }),
    z.object({ type: z.literal('addTeams'), names: z.array(z.string()).check(z.maxLength(MOST_TEAMS)) }),
    z.object({ type: z.literal('vote'), pupil, answer: ANSWER }),
    z.object({ type: z.literal('time'), pupil, timeFactor: z.number() }),
    z.object({ type: z.literal('lock'), isLocked: z.boolean() }),
    z.object({ type: z.literal('options'), options }),
    z.object({ type: z.literal('rename'), pupil, name: z.optional(z.string()) }),
    z.object({ type: z.enum(['remove', 'handBack']), pupil }),
    z.object({ type: z.literal('team'), pupil, team: z.number() }),
  ]);
  const fromBoard: z.ZodMiniType<FromBoard> = z.intersection(
    z.union([command, game.command]),
    z.object({ requestId: z.optional(z.string().check(z.regex(/^[\w-]{1,40}$/))) }),
  );
  const id = z.optional(z.string().check(z.regex(/^[^\0]*$/)));
  const newGame = z.object({
    setId: id,
    after: id,
    classId: id,
    options: z.optional(options),
    pace: z.optional(z.enum(PACE_NAMES)),
    due: z.optional(LOCAL_TIME),
  });
  return { fromPupil, fromBoard, newGame };
}
