// A replay's setup comes from a file, so each number that could make play endless or vast is bounded here.
// The laws are not applied: a later release may have stricter ones, and must still play this.

import * as z from 'zod/mini';
import { listOf, numberIn, type Parsed, problem, wholeIn } from '../../../core/document.ts';
import { mapValues } from '../../../core/lists.ts';
import type { Replay } from '../../../core/replay.ts';
import { parseSetup } from '../../../core/replay-file.ts';
import { TIERS } from '../../../core/tiers.ts';
import { LIMITS } from '../levels/limits.ts';
import { LEVEL_SCHEMA } from '../levels/schema.ts';
import { findOverLimits } from '../levels/totals.ts';
import { type Archetype, ATTACKS, BALANCE } from './balance.ts';
import { BIOMES } from './biomes.ts';
import { ENEMIES } from './enemies.ts';
import { FLIGHT } from './flight-tuning.ts';
import { TRACT_RULES } from './run.ts';
import type { Setup, Tuning } from './setup.ts';
import { SIGHT } from './state.ts';
import { WALL } from './world.ts';

type Bound = z.ZodMiniType<number>;

const MOST_TICKS = 1200;
const TOP_SPEED = 50;

const amount = numberIn(0, 10_000);
const ticks = (least: number) => wholeIn(least, MOST_TICKS);

/** The fields of one of today's tables. Those that are not named in `bounds` cannot add to a tick's work. */
function tableLike<Key extends string>(
  table: Readonly<Record<Key, number>>,
  bounds: Partial<Record<NoInfer<Key>, Bound>> = {},
): Record<Key, Bound> {
  return mapValues(table, (_, key) => bounds[key] ?? (key.endsWith('Ticks') ? ticks(1) : amount));
}

function bossesSchema() {
  const phase = z.object({ hp: amount, attacks: listOf(z.enum(ATTACKS), 8).check(z.minLength(1)) });
  // Either bound ends a phase, and so limits how much a boss can throw.
  const bosses = mapValues(BALANCE.bosses, ({ phases: _, ...boss }) =>
    z.object({
      ...tableLike(boss, {
        lead: numberIn(1, SIGHT),
        speed: boss.speed > 0 ? numberIn(10, TOP_SPEED) : z.literal(0),
        seconds: numberIn(boss.speed > 0 ? 0 : 1, 60),
        warnTicks: ticks(15),
      }),
      phases: listOf(phase, 8).check(z.minLength(1)),
    }),
  );
  return z.object(bosses);
}

function tuningSchema(): z.ZodMiniType<Tuning> {
  const { ship, archetypes, habits, hazards, fights } = BALANCE;
  const length = numberIn(1, 1000);
  const speed = numberIn(1, TOP_SPEED);
  const period = numberIn(0.1, 60);
  const share = numberIn(0.05, 1);
  const wave = z.object({ amp: numberIn(0, 60), breathe: numberIn(0, 60) });
  const archetype = z.enum(Object.keys(archetypes) as Archetype[]);
  return z.object({
    wall: z.object(tableLike(WALL, { blend: length, waveLength: length, breathSeconds: period })),
    waves: z.object(mapValues(BIOMES, () => wave)),
    flight: z.object(
      tableLike(FLIGHT, {
        cruiseSpeed: speed,
        boostSpeed: speed,
        brakeSpeed: speed,
        steerSpeed: speed,
        grip: share,
        mired: share,
      }),
    ),
    // Buds may not be splitters, or they would multiply without end.
    enemies: z.object({ ...mapValues(ENEMIES, () => archetype), bud: z.literal('bud') }),
    ship: z.object(
      tableLike(ship, {
        coat: length,
        hull: length,
        pelletEveryTicks: ticks(4),
        // A shot leaves play only by getting ahead of the ship.
        shotSpeed: numberIn(TOP_SPEED + 10, 1000),
        range: numberIn(1, SIGHT),
      }),
    ),
    archetypes: z.object(
      mapValues(archetypes, (foe) => z.object(tableLike(foe, { speed: numberIn(0, 100) }))),
    ),
    habits: z.object(
      tableLike(habits, {
        spitterLead: numberIn(1, SIGHT),
        spitEveryTicks: ticks(30),
        globSpeed: numberIn(10, 200),
        buds: wholeIn(0, 4),
      }),
    ),
    hazards: z.object(
      mapValues(hazards, (hazard) =>
        z.object(tableLike(hazard, { period, size: numberIn(0, 60), depth: numberIn(0, 500) })),
      ),
    ),
    bosses: bossesSchema(),
    fights: z.object(tableLike(fights, { strikeTicks: ticks(30), coatShare: numberIn(0.05, 0.95) })),
  });
}

function setupSchema(): z.ZodMiniType<Setup> {
  const counted = z.looseObject({
    segments: listOf(z.unknown(), LIMITS.segments),
    events: listOf(z.unknown(), LIMITS.events),
  });
  return z.object({
    level: z.pipe(z.pipe(counted, z.any()), LEVEL_SCHEMA),
    tier: z.enum(TIERS),
    from: numberIn(0, Number.MAX_VALUE),
    tuning: tuningSchema(),
  });
}

export function parseTractReplay(replay: Replay): Parsed<Replay<Setup>> {
  const parsed = parseSetup(replay, TRACT_RULES, setupSchema());
  if (!parsed.ok) return parsed;
  const [excess] = findOverLimits(parsed.value.setup.level, parsed.value.setup.tuning);
  return excess ? problem('damaged', `is damaged: in its level, ${excess.message}`) : parsed;
}
