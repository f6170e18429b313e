// All that moves in the tube. Each frame is posed afresh from the state; only the particles keep state.

import { makeModelSet } from '../../../../../platform/browser/webgl/model-set.ts';
import type { Foe, State } from '../../../rules/state.ts';
import { TICK } from '../../../rules/time.ts';
import type { CastInput } from '../cast.ts';
import { drawBoss } from './bosses/index.ts';
import { showBossDying, showCue } from './effects.ts';
import { drawFoes } from './foes.ts';
import { type Frame, nearestOf } from './frame.ts';
import { drawHazards } from './hazards.ts';
import { drawItems } from './items.ts';
import { MODELS, MOST_FOES } from './models/index.ts';
import { Sea } from './sea.ts';
import { drawGhost, drawShip, drawSights } from './ship.ts';
import { Sparks } from './sparks.ts';
import { TubePen } from './tube-pen.ts';

export function makeCast(isAccelerated: boolean) {
  const models = makeModelSet(MODELS, isAccelerated);
  const [time, immersion] = [{ value: 0 }, { value: 0 }];
  const sea = new Sea({ haze: models.haze, time, immersion });
  // After the wall, and before the other transparent things.
  models.add(sea.mesh, 'sea', 1);
  const [pen, sparks] = [new TubePen(models.batches), new Sparks()];
  const foesBefore: Foe[] = [];
  let flight: State | undefined;
  let stanceAgeBefore = 0;
  let frozenAt: number | undefined;

  function frameOf({ state, lag, tick: shown, eye, fog, isStill, ghost, paint }: CastInput): Frame {
    const { s, x, y, vs, vx, vy, wreckTicks } = state.ship;
    frozenAt = wreckTicks > 0 ? (frozenAt ?? shown) : undefined;
    const tick = frozenAt ?? shown;
    const behind = wreckTicks > 0 || state.result ? 0 : lag * TICK;
    const ship = { s: s - vs * behind, x: x - vx * behind, y: y - vy * behind };
    return { pen, state, tick, time: tick * TICK, behind, ship, eye, sight: fog.far, isStill, ghost, paint };
  }

  function drawSparks(frame: Frame, { state, cues, seconds }: CastInput): void {
    if (state !== flight || cues.some(({ kind }) => kind === 'respawn')) sparks.clear();
    flight = state;
    for (const cue of cues) showCue(frame, sparks, cue, foesBefore);
    showBossDying(frame, sparks, stanceAgeBefore);
    sparks.draw(frame, seconds);
    nearestOf(state.foes, MOST_FOES, foesBefore);
    stanceAgeBefore = state.boss?.stance === 'dying' ? state.boss.stanceAge : 0;
  }

  return {
    root: models.root,
    dispose: models.dispose,
    update(moment: CastInput): void {
      const frame = frameOf(moment);
      models.setFog(moment.fog.colour, moment.fog.far);
      time.value = frame.time;
      immersion.value = moment.immersion;
      pen.begin(moment);
      // What matters most is drawn first, in case a batch fills.
      drawShip(frame);
      drawSights(frame);
      drawBoss(frame);
      drawFoes(frame);
      drawItems(frame);
      drawHazards(frame, sea);
      drawGhost(frame);
      drawSparks(frame, moment);
      models.flush();
      sea.flush();
    },
  };
}
