import * as z from 'zod/mini';
import { listOf, numberIn, type Parsed, wholeIn } from '../../../core/document.ts';
import { MAX_REPLAY_TICKS, type Replay } from '../../../core/replay.ts';
import { parseSetup } from '../../../core/replay-file.ts';
import { TIERS } from '../../../core/tiers.ts';
import { POWERS } from './endless/track.ts';
import { FIELD_ROWS } from './field.ts';
import { type Obstacle, TRAP_KINDS } from './obstacles.ts';
import { RUNNER_RULES, type Setup } from './run.ts';

const MAX_ITEMS = 200_000;

/** The rules meet one obstacle at a time, so two may not be level with the runner at once. */
const LEAST_GAP = 5;

const spacedOut = (obstacles: Obstacle[]) =>
  obstacles.every(({ x }, index) => x >= (obstacles[index - 1]?.x ?? 0) + LEAST_GAP);

/** At most one a column keeps the work of a tick bounded. */
const coinsSpacedOut = (coins: [number, number][]) =>
  coins.every(([x], index) => x >= (coins[index - 1]?.[0] ?? 0) + 1);

function setupSchema(): z.ZodMiniType<Setup> {
  const x = numberIn(0, MAX_REPLAY_TICKS);
  const row = numberIn(0, FIELD_ROWS);
  const ticks = wholeIn(0, 2 * MAX_REPLAY_TICKS);
  // Under one cell a tick, nothing can pass through anything.
  const speed = numberIn(0.01, 0.99);
  const tuning = z.object({
    baseSpeed: speed,
    maxSpeed: speed,
    speedPerObstacle: numberIn(0, 1),
    speedPerColumn: numberIn(0, 1),
    gravity: numberIn(0.001, 1),
    jumpImpulse: numberIn(-0.99, -0.01),
    jumpBufferTicks: ticks,
    coyoteTicks: ticks,
  });
  const trap = z.object({ x, kind: z.enum(TRAP_KINDS) });
  const pit = z.object({ x, kind: z.literal('pit'), width: wholeIn(2, 20) });
  const obstacles = (item: z.ZodMiniType<Obstacle>) => listOf(item, MAX_ITEMS).check(z.refine(spacedOut));
  return z.discriminatedUnion('mode', [
    z.object({
      mode: z.enum(TIERS),
      seed: z.string(),
      tuning,
      obstacles: obstacles(trap).check(z.minLength(1)),
    }),
    z.object({
      mode: z.enum(['endless', 'daily']),
      seed: z.string(),
      tuning,
      perks: z.object({
        nearMissTicks: ticks,
        comboTicks: ticks,
        maxCombo: wholeIn(0, 100),
        magnetReach: numberIn(0, 50),
        magnetPull: numberIn(0, 1),
        jetTopRow: wholeIn(1, 7),
        jetBottomRow: wholeIn(8, 12),
      }),
      track: z.object({
        obstacles: obstacles(z.discriminatedUnion('kind', [trap, pit])),
        coins: listOf(z.tuple([x, row]), MAX_ITEMS).check(z.refine(coinsSpacedOut)),
        pickups: listOf(z.object({ x, y: row, power: z.enum(POWERS), until: ticks }), MAX_ITEMS),
        segments: listOf(z.object({ x, name: z.string().check(z.maxLength(40)) }), MAX_ITEMS),
      }),
    }),
  ]);
}

export function parseRunReplay(replay: Replay): Parsed<Replay<Setup>> {
  return parseSetup(replay, RUNNER_RULES, setupSchema());
}
