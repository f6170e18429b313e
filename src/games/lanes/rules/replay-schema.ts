import * as z from 'zod/mini';
import { listOf, numberIn, type Parsed, wholeIn } from '../../../core/document.ts';
import { MAX_REPLAY_TICKS, type Replay } from '../../../core/replay.ts';
import { parseSetup } from '../../../core/replay-file.ts';
import { TIERS } from '../../../core/tiers.ts';
import { KINDS } from './obstacles.ts';
import { POWERS } from './powers.ts';
import { LANES_RULES } from './run.ts';
import type { Setup } from './track.ts';

const MAX_ITEMS = 200_000;
const LONGEST_OBSTACLE = 300;

/** In order, and at most `most` of them in any `metres`, which bounds the work of a tick. */
function spacedList<Item>(
  item: z.ZodMiniType<Item>,
  zOf: (item: Item) => number,
  most: number,
  metres: number,
) {
  const isSpaced = (items: Item[]) => {
    const places = items.map(zOf);
    return places.every(
      (place, index) =>
        place >= (places[index - 1] ?? 0) && place >= (places[index - most] ?? -metres) + metres,
    );
  };
  return listOf(item, MAX_ITEMS).check(z.refine(isSpaced));
}

function setupSchema(): z.ZodMiniType<Setup> {
  const place = numberIn(0, MAX_REPLAY_TICKS);
  const lane = wholeIn(-1, 1);
  const ticks = wholeIn(0, MAX_REPLAY_TICKS);
  const speed = numberIn(0.05, 0.9);
  const points = wholeIn(0, 1000);
  const obstacle = z.object({
    kind: z.enum(KINDS),
    lane,
    z: place,
    length: numberIn(0, LONGEST_OBSTACLE),
    ramp: z.exactOptional(z.literal(true)),
    runway: z.exactOptional(numberIn(0, LONGEST_OBSTACLE)),
  });
  const pickup = z.object({ power: z.enum(POWERS), lane, z: place, until: place });
  return z.object({
    mode: z.enum([...TIERS, 'endless', 'daily']),
    seed: z.string(),
    length: z.optional(place),
    tuning: z.object({
      startSpeed: speed,
      topSpeed: speed,
      rampLength: numberIn(1, MAX_REPLAY_TICKS),
      headStart: place,
      gravity: numberIn(0.001, 1),
      jumpSpeed: speed,
      diveSpeed: speed,
      shiftTicks: wholeIn(1, 100),
      slideTicks: ticks,
      jumpBufferTicks: ticks,
      coyoteTicks: ticks,
      stumbleTicks: ticks,
      nearMissTicks: ticks,
      comboTicks: ticks,
      maxCombo: points,
      coinPoints: points,
      nearMissPoints: points,
      magnetReach: numberIn(1, 50),
      shieldGrace: numberIn(0, 100),
    }),
    track: z.object({
      obstacles: spacedList(obstacle, (item) => item.z, 3, 4),
      coins: spacedList(z.tuple([place, lane, numberIn(0, 10)]), ([coinZ]) => coinZ, 4, 1),
      pickups: spacedList(pickup, (item) => item.z, 1, 10),
    }),
  });
}

export const parseRushReplay = (replay: Replay): Parsed<Replay<Setup>> =>
  parseSetup(replay, LANES_RULES, setupSchema());
