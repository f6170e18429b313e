import { at } from '../../../core/lists.ts';
import { chance, pick, type Random, seededRandom } from '../../../core/random.ts';
import type { Tier } from '../../../core/tiers.ts';
import { FIELD_COLUMNS } from './field.ts';
import { type Arc, measureArc, passObstacle, type Scroll, startLine } from './hazards.ts';
import type { Obstacle } from './obstacles.ts';
import { cutProof, extendProof, type Proof, startProof, widestWindow } from './prover.ts';
import { drawColumns } from './spacing.ts';
import { GAP_JITTER, TIER_PLANS, type TierPlan } from './tuning.ts';

export interface Course {
  readonly difficulty: Tier;
  readonly seed: string;
  /** The widest window, in ticks, that some winning plan leaves for every jump. */
  readonly window: number;
  readonly obstacles: readonly Obstacle[];
}

const KIND_DRAWS = 4;
const GAP_DRAWS = 12;
/** Combos fit less often than plain gaps, so one that is rolled gets several of the draws. */
const COMBO_DRAWS = 8;

interface Draft {
  readonly plan: TierPlan;
  readonly arc: Arc;
  readonly random: Random;
  readonly proof: Proof;
  readonly obstacles: Obstacle[];
  /** `scrolls[k]` is where the track stands when k obstacles have scored. */
  readonly scrolls: Scroll[];
}

export function generateCourse(difficulty: Tier, seed: string): Course {
  const plan = TIER_PLANS[difficulty];
  const arc = measureArc(plan.tuning);
  const proof = startProof(arc.airTicks, 1);
  const random = seededRandom(`runner/${difficulty}`, seed);
  const draft: Draft = { plan, arc, random, proof, obstacles: [], scrolls: [startLine()] };
  let furthest = 0;
  let setbacks = 0;
  while (draft.obstacles.length < plan.obstacleCount) {
    // Each time it sticks short of its furthest, it backs up further, so no dead end can hold it.
    if (!addObstacle(draft)) backUp(draft, 1 + (setbacks++ >> 1));
    else if (draft.obstacles.length > furthest) [furthest, setbacks] = [draft.obstacles.length, 0];
  }
  const window = widestWindow({ hazards: proof.hazards, airTicks: arc.airTicks, ready: 1 });
  return { difficulty, seed, window, obstacles: draft.obstacles };
}

function addObstacle(draft: Draft): boolean {
  const { plan, arc, proof, obstacles, scrolls } = draft;
  const previous = obstacles.at(-1);
  for (let kindDraw = 0; kindDraw < KIND_DRAWS; kindDraw++) {
    const kind = pick(draft.random, plan.pool);
    const firstFactor = rollGapFactor(draft);
    for (let gapDraw = 0; gapDraw < GAP_DRAWS; gapDraw++) {
      const factor = gapDraw < COMBO_DRAWS ? firstFactor : 1;
      const gap = drawColumns(draft.random, plan.leastGap * factor, GAP_JITTER * factor);
      const obstacle = { x: previous ? previous.x + gap : FIELD_COLUMNS, kind };
      const scroll = { ...at(scrolls, obstacles.length) };
      if (extendProof(proof, passObstacle(scroll, obstacle, plan.tuning, arc), plan.windowFloor)) {
        obstacles.push(obstacle);
        scrolls.push(scroll);
        return true;
      }
    }
  }
  return false;
}

function rollGapFactor({ plan: { combos }, random, obstacles }: Draft): number {
  const isCombo = combos && obstacles.length >= combos.afterObstacles && chance(random, combos.chance);
  return isCombo ? combos.gapFactor : 1;
}

function backUp(draft: Draft, count: number): void {
  const kept = Math.max(0, draft.obstacles.length - count);
  draft.obstacles.length = kept;
  draft.scrolls.length = kept + 1;
  cutProof(draft.proof, kept);
}
