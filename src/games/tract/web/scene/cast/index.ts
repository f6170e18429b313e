// All that moves in the tube. Each frame is posed afresh from the state; only the particles keep state.
import { Color, Group, type Mesh, SRGBColorSpace } from 'three';
import { mapValues } from '../../../rules/difficulty.ts';
import type { Foe, State } from '../../../rules/state.ts';
import { TICK } from '../../../rules/time.ts';
import type { Cast, CastInput } from '../cast.ts';
import { Batch } from './batch.ts';
import { drawBoss } from './bosses/index.ts';
import { showBossDying, showCue } from './effects.ts';
import { drawFoes } from './foes.ts';
import { type Frame, nearestOf } from './frame.ts';
import { drawHazards } from './hazards.ts';
import { drawItems } from './items.ts';
import { FINISHES, type Finish, makeMaterials } from './materials.ts';
import { MODELS, MOST_FOES } from './models/index.ts';
import { Pen } from './pen.ts';
import { Sea } from './sea.ts';
import { drawShip, drawSights } from './ship.ts';
import { Sparks } from './sparks.ts';

/** The share of its rows and columns that a model keeps without a graphics card, where triangles are slow. */
const SOFTWARE_DETAIL = 0.7;

export function makeCast(isAccelerated: boolean): Cast {
  const root = new Group();
  const { uniforms, finishes } = makeMaterials();
  const meshes: Mesh[] = [];

  function addMesh(mesh: Mesh, name: string, finish: Finish): void {
    // Solid models are drawn before the wall, whose pixels cost more, and transparent ones after it.
    const renderOrder = finish === 'flesh' || finish === 'hull' ? -1 : FINISHES.indexOf(finish);
    root.add(Object.assign(mesh, { name, renderOrder, frustumCulled: false, matrixAutoUpdate: false }));
    meshes.push(mesh);
  }

  const batches = mapValues(MODELS, ({ model, most, finish, canBeCoarse }, name) => {
    const batch = new Batch(
      model,
      finishes[finish],
      most,
      canBeCoarse && !isAccelerated ? SOFTWARE_DETAIL : 1,
    );
    addMesh(batch.mesh, name, finish);
    return batch;
  });
  const sea = new Sea(finishes.sea);
  addMesh(sea.mesh, 'sea', 'sea');
  const layers = [...Object.values(batches), sea];
  const [pen, sparks, haze] = [new Pen(batches), new Sparks(), new Color()];
  const foesBefore: Foe[] = [];
  let flight: State | undefined;
  let stanceAgeBefore = 0;
  let frozenAt: number | undefined;

  function frameOf({ state, lag, tick: shown, eye, fog, isStill }: CastInput): Frame {
    const { s, x, y, vs, vx, vy, wreckTicks } = state.ship;
    frozenAt = wreckTicks > 0 ? (frozenAt ?? shown) : undefined;
    const tick = frozenAt ?? shown;
    const behind = wreckTicks > 0 || state.result ? 0 : lag * TICK;
    const ship = { s: s - vs * behind, x: x - vx * behind, y: y - vy * behind };
    return { pen, state, tick, time: tick * TICK, behind, ship, eye, sight: fog.far, isStill };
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
    root,
    update(moment) {
      const frame = frameOf(moment);
      // The shaders mix colours as the screen shows them.
      moment.fog.colour.getRGB(haze, SRGBColorSpace);
      uniforms.haze.value.set(haze.r, haze.g, haze.b, moment.fog.far);
      uniforms.time.value = frame.time;
      pen.begin(moment);
      // What matters most is drawn first, in case a batch fills.
      drawShip(frame);
      drawSights(frame);
      drawBoss(frame);
      drawFoes(frame);
      drawItems(frame);
      drawHazards(frame, sea);
      drawSparks(frame, moment);
      for (const layer of layers) layer.flush();
    },
    dispose() {
      for (const { geometry } of meshes) geometry.dispose();
      for (const material of Object.values(finishes)) material.dispose();
    },
  };
}
