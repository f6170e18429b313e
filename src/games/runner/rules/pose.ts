import { isDucking } from './body.ts';
import type { Run } from './run.ts';

export type Pose = 'runA' | 'runB' | 'rising' | 'falling' | 'ducking' | 'flying' | 'dead';

const STRIDE_TICKS = 4;

export function poseOf({ body, result, tick, endless }: Run): Pose {
  if (result === 'loss') return 'dead';
  if (endless?.power === 'jetpack') return 'flying';
  if (isDucking(body)) return 'ducking';
  if (!body.onGround) return body.velocity < 0 ? 'rising' : 'falling';
  return Math.floor(tick / STRIDE_TICKS) % 2 === 0 ? 'runA' : 'runB';
}
