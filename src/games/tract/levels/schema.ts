// Level schema 1. The JSON Schema that editors read is made from this.
import * as z from 'zod/mini';
import * as say from '../../../messages/compiled/codes/level.ts';
import { BIOME_IDS } from '../rules/biomes.ts';
import { BOSS_IDS, ENEMIES, type EnemyId, HAZARD_IDS, PICKUP_IDS } from '../rules/enemies.ts';
import { HINTS, type Level } from '../rules/level.ts';
import {
  anyText,
  exactly,
  explained,
  fields,
  flag,
  levelId,
  list,
  number,
  oneOf,
  text,
  unknownId,
  whole,
  wrongValue,
} from './fields.ts';
import { LEVEL_FILE, LIMITS } from './limits.ts';

export const ENEMY_IDS = Object.keys(ENEMIES) as EnemyId[];
export const EVENT_TYPES = ['enemy', 'hazard', 'pickup', 'gate', 'checkpoint', 'boss'] as const;

const maybe = z.exactOptional;
const angle = (about: string) => maybe(number(-720, 720, about));
const AROUND = 'in degrees: 0 is right and 90 is up';

const bend = fields(
  {
    yaw: angle('Degrees turned to the right over the whole segment.'),
    pitch: angle('Degrees turned upward over the whole segment.'),
    wind: maybe(number(-180, 180, 'Degrees that the tube snakes to either side.')),
    turns: maybe(number(0, 50, 'How many times it snakes. Once, if left out.')),
  },
  'How the segment bends. Straight, if left out.',
);

const squeeze = fields(
  {
    amount: number(0, 0.95, 'The share of the radius that is lost at its tightest.'),
    at: maybe(number(0, 1, 'Where it is tightest, as a share of the segment. The middle, if left out.')),
    span: maybe(number(10, LIMITS.length, 'Its length. It is cut short where it would leave the segment.')),
    from: angle(`The side that it comes from, ${AROUND}. All sides, if left out.`),
  },
  'A narrowing of the segment.',
);

const segment = fields(
  {
    name: text('The anatomy, as the player sees it named.'),
    biome: oneOf(BIOME_IDS, 'biome', 'The look of the wall, and the wave that runs along it.'),
    length: number(10, LIMITS.length, 'Along the centre line.'),
    radius: number(1, 60, 'From the centre line to the wall at rest.'),
    bend: maybe(bend),
    squeeze: maybe(squeeze),
  },
  'A stretch of tube, and one beat of the pacing model.',
);

const marker = {
  s: number(0, LIMITS.length, 'The distance along the tube.'),
  hint: maybe(oneOf(HINTS, 'hint', 'A lesson to show as the ship comes near.')),
};

const placed = {
  ...marker,
  theta: angle(`Around the tube, ${AROUND}.`),
  rho: maybe(number(0, 1, 'From the centre line, as a share of the safe radius there.')),
  count: maybe(whole(1, LIMITS.count, 'The members of a group. One, if left out.')),
  spread: maybe(number(0, LIMITS.length, 'How much further down the tube each member is than the last.')),
  turn: angle('How many degrees further around the tube each member is than the last.'),
};

const hazard = {
  id: oneOf(HAZARD_IDS, 'hazard', 'Which hazard.'),
  span: maybe(number(1, LIMITS.length, "A zone's length.")),
  size: maybe(number(0, 60, "Half of a barrier's opening at its narrowest, or the radius of a body.")),
  period: maybe(number(0.5, 60, 'The seconds that one cycle of its motion takes.')),
  phase: maybe(number(0, 1, 'Where in its period it starts.')),
};

const boss = {
  id: oneOf(BOSS_IDS, 'boss', 'Which boss.'),
  span: maybe(number(1, LIMITS.length, 'How far a boss that flees may get, over all of its phases.')),
};

const enemy = { id: oneOf(ENEMY_IDS, 'enemy', 'Which enemy.') };
const pickup = { id: oneOf(PICKUP_IDS, 'pickup', 'Which pickup.') };

const event = z.discriminatedUnion(
  'type',
  [
    fields({ type: z.literal('enemy'), ...enemy, ...placed }, 'An enemy, or a group of them.'),
    fields({ type: z.literal('hazard'), ...hazard, ...placed }, 'A barrier, a body or a zone.'),
    fields({ type: z.literal('pickup'), ...pickup, ...placed }, 'Something to collect.'),
    fields({ type: z.literal('gate'), ...placed }, 'A ring that rewards a clean line.'),
    fields({ type: z.literal('checkpoint'), ...marker }, 'Where the ship returns to after a death.'),
    fields({ type: z.literal('boss'), ...boss, ...marker }, 'The fight that ends the level.'),
  ],
  explained((field, input) =>
    typeof input === 'object' && input !== null && !Array.isArray(input)
      ? unknownId(field, 'type' in input ? input.type : undefined, say.nouns.type, EVENT_TYPES)
      : wrongValue(field, input, say.anEvent),
  ),
);

export const LEVEL_SCHEMA = fields(
  {
    $schema: maybe(anyText('Where an editor finds this schema.')),
    schema: exactly(LEVEL_FILE.version, 'The version of the level format.'),
    id: levelId("The level's id, which is also its file's name."),
    name: text('The title that the player sees.'),
    par: fields(
      {
        time: number(1, 10_000, 'In seconds.'),
        score: number(0, 1_000_000, 'At most the kill budget.'),
      },
      'What earns the medals for time and score.',
    ),
    next: maybe(z.nullable(levelId('The id of the level that follows.'))),
    skeleton: maybe(flag('The level has shape only, so the laws of content only warn.')),
    segments: list(segment, 1, LIMITS.segments, 'The tube, from its start to its end.'),
    events: list(event, 0, LIMITS.events, 'What is in the tube, in any order.'),
  },
  'A level of Tract.',
) satisfies z.ZodMiniType<Level>;
