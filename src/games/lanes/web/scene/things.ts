// What is on the track: obstacles, coins, pickups and the finish.
import { frontOf, LANE_WIDTH, type Obstacle, RAMP_LENGTH, ROOF_HEIGHT } from '../../rules/obstacles.ts';
import { PICKUP_HEIGHT, type Power } from '../../rules/powers.ts';
import { isAloft } from '../../rules/rewards.ts';
import { FAR_SIGHT } from '../../rules/sight.ts';
import { hasPower } from '../../rules/state.ts';
import type { Moment, TrackPen } from './frame.ts';
import { WAGON_LENGTH } from './models/obstacles.ts';
import { SEEN_BEHIND } from './scenery.ts';

export const POWER_COLOURS: Readonly<Record<Power, number>> = {
  magnet: 0xff5470,
  shield: 0x4da6ff,
  jetpack: 0xffa63d,
};

const COIN_SIGHT = 75;

function drawCart(pen: TrackPen, { lane, z, length, ramp }: Obstacle): void {
  const x = lane * LANE_WIDTH;
  const slope = ramp ? RAMP_LENGTH : 0;
  if (ramp) pen.at(x, 0, z).size(1, ROOF_HEIGHT, slope).draw('ramp');
  const count = Math.max(1, Math.round((length - slope) / WAGON_LENGTH));
  const each = (length - slope) / count;
  for (let index = 0; index < count; index++) {
    const front = z + slope + index * each;
    const isInSight = front + each > pen.distance - SEEN_BEHIND && front < pen.distance + FAR_SIGHT;
    if (isInSight)
      pen
        .at(x, 0, front)
        .size(1, 1, each / WAGON_LENGTH)
        .draw('wagon');
  }
}

function drawObstacle(pen: TrackPen, obstacle: Obstacle, time: number): void {
  const { kind, lane, length } = obstacle;
  const [x, z] = [lane * LANE_WIDTH, frontOf(obstacle, pen.distance)];
  if (z + length < pen.distance - SEEN_BEHIND || z > pen.distance + FAR_SIGHT) return;
  if (kind === 'cart') drawCart(pen, obstacle);
  else if (kind === 'pit') {
    pen.at(x, 0, z).size(1, 1, length).draw('pit').draw('pitMouth');
    pen.at(x, 0, z).draw('brink').move(0, 0, -length).draw('brink');
  } else if (kind === 'rolling') {
    pen
      .at(x, 0, z)
      .roll(0.025 * Math.sin(time * 19 + lane))
      .draw(kind);
    pen.glow(x, 1, z - 0.3, 1.1, 0xfff2b0, 0.8);
  } else {
    pen.at(x, 0, z).draw(kind);
    pen.shadow(x, 0, z + length / 2, 1.3, 0.9, 0.6);
  }
}

export function drawThings(pen: TrackPen, { run, mark }: Moment, time: number): void {
  const { obstacles, coins, pickups } = run.around;
  const { distance } = pen;
  for (const obstacle of obstacles) drawObstacle(pen, obstacle, time);
  const isFlying = hasPower(run, 'jetpack');
  for (const coin of coins) {
    const [z, lane, y] = coin;
    if (z > distance + COIN_SIGHT) break;
    if (z > distance - 2 && isAloft(coin) === isFlying)
      pen
        .at(lane * LANE_WIDTH, y, z)
        .yaw(time * 3 + z * 0.3)
        .draw('coin');
  }
  for (const { power, lane, z } of pickups) {
    if (z < distance - 2 || z > distance + FAR_SIGHT) continue;
    const [x, y] = [lane * LANE_WIDTH, PICKUP_HEIGHT + 0.15 + 0.1 * Math.sin(time * 4)];
    pen
      .at(x, y, z)
      .yaw(0.6 * Math.sin(time * 2.5))
      .size(1.4)
      .draw(power);
    pen.glow(x, y, z + 0.5, 1.5, POWER_COLOURS[power], 0.9);
  }
  const { length } = run.setup;
  if (length !== undefined && length < distance + FAR_SIGHT) pen.at(0, 0, length).draw('finish');
  if (mark) {
    pen
      .at(0, 0.15, mark.from)
      .size(3 * LANE_WIDTH, 1, Math.max(0.3, mark.to - mark.from))
      .tint(0x4dff9a, 0.3)
      .opacity(0.45)
      .draw('patch');
  }
}
