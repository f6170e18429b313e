import { Color, Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { POSE_LENGTH } from '../../../../../platform/browser/webgl/batch.ts';
import { hazardsOf } from '../../../rules/attacks.ts';
import { makePilot } from '../../../rules/autopilot/pilot.ts';
import { ATTACKS } from '../../../rules/balance.ts';
import { BOSS_IDS, ENEMIES } from '../../../rules/enemies.ts';
import { addFoe } from '../../../rules/foes.ts';
import { distanceTo, shapeOf } from '../../../rules/hazards.ts';
import { TRACT_RULES } from '../../../rules/run.ts';
import { setupFor } from '../../../rules/setup.ts';
import { SIGHT } from '../../../rules/state.ts';
import { makeCast } from './index.ts';
import { MOST_FOES } from './models/index.ts';

const RADIUS = 10;
const [fine, coarse] = [makeCast(true), makeCast(false)];

function start(...events) {
  const segments = [{ name: 'Straight', biome: 'oral', length: 3000, radius: RADIUS }];
  const level = { schema: 1, id: 'test', name: 'Test', par: { time: 1, score: 0 }, segments, events };
  return TRACT_RULES.start(setupFor(level, 'novice'));
}

function place(s, x, y, position, facing) {
  position.set(x, y, -s);
  facing.identity();
}

/** Draws a frame, and returns the meshes that show. */
function draw(state, cast = fine) {
  const fog = { colour: new Color(), far: SIGHT };
  cast.update({
    state,
    lag: 0,
    tick: state.tick,
    cues: state.cues,
    seconds: 1 / 60,
    isStill: false,
    eye: new Vector3(0, 4, 13 - state.ship.s),
    fog,
    place,
  });
  return cast.root.children.filter(({ visible }) => visible);
}

function posesOf({ geometry }) {
  const poses = geometry.attributes.place?.data.array;
  return Array.from({ length: geometry.instanceCount ?? 0 }, (_, index) =>
    poses.slice(POSE_LENGTH * index, POSE_LENGTH * (index + 1)),
  );
}

/** Where the vertex shader puts the vertices of the named models, leaving out their waving. */
function pointsOf(meshes, ...names) {
  return meshes
    .filter(({ name }) => names.includes(name))
    .flatMap((mesh) => {
      const { position, flex } = mesh.geometry.attributes;
      return posesOf(mesh).flatMap((pose) =>
        Array.from({ length: position.count }, (_, vertex) =>
          new Vector3()
            .fromBufferAttribute(position, vertex)
            .multiply(new Vector3().fromArray(pose, 8))
            .addScaledVector(new Vector3().fromBufferAttribute(flex, vertex), pose[11])
            .applyQuaternion(new Quaternion().fromArray(pose, 4))
            .add(new Vector3().fromArray(pose)),
        ),
      );
    });
}

function withHazard(kind) {
  if (!ATTACKS.includes(kind)) return start({ type: 'hazard', id: kind, s: 40, theta: 50, rho: 0.3 });
  const state = start({ type: 'boss', id: 'guardian', s: 20 });
  const [hazard] = hazardsOf(state, { ...state.boss, attack: kind, aim: { x: 1, y: -2, angle: 2 } });
  return { ...state, boss: null, hazards: [{ ...hazard, id: -2 }] };
}

describe.each([
  ['teeth', 'molar', 'gum'],
  ['crush', 'crag', 'bedrock'],
  ['rubble', 'ember'],
  ...['tongue', 'valve', 'lump', 'villus', 'surge', 'sweep', 'clench', 'lash', 'coil'].map((kind) => [
    kind,
    kind,
  ]),
])('%s', (kind, ...models) => {
  it.each([
    ['with', fine],
    ['without', coarse],
  ])('is drawn out to the edge that collides, and little further, %s a graphics card', (_, cast) => {
    const state = withHazard(kind);
    for (const tick of [0, 37, 101]) {
      const shape = shapeOf(state.hazards[0], tick);
      const points = pointsOf(draw({ ...state, tick }, cast), ...models).filter(
        ({ x, y }) => Math.hypot(x, y) < RADIUS,
      );
      const furthest = Math.max(...points.map(({ x, y }) => distanceTo(shape, x, y)));
      expect(furthest).toBeGreaterThan(-0.15);
      expect(furthest).toBeLessThan(0.25);
    }
  });

  it('is out of the way before the camera reaches it', () => {
    const state = withHazard(kind);
    state.ship.s = state.hazards[0].s + 3;
    expect(pointsOf(draw(state), ...models)).toEqual([]);
  });
});

it('draws the tongue as deep as it collides', () => {
  const state = withHazard('tongue');
  const [{ s, size }] = state.hazards;
  const depths = pointsOf(draw(state), 'tongue').map(({ z }) => Math.abs(z + s) / size);
  expect(Math.max(...depths)).toBeCloseTo(1, 1);
});

it('lays the acid at the level that corrodes', () => {
  const state = withHazard('acid');
  const { geometry } = draw(state).find(({ name }) => name === 'sea');
  const { position } = geometry.attributes;
  const heights = Array.from({ length: geometry.drawRange.count / 3 }, (_, vertex) =>
    distanceTo(shapeOf(state.hazards[0], 0), position.getX(vertex), position.getY(vertex)),
  );
  expect(Math.max(...heights)).toBeCloseTo(0, 4);
});

it.each(Object.keys(ENEMIES))(
  'draws a %s about as large as it is, once it is near enough to touch',
  (kind) => {
    const state = start();
    addFoe(state, 0, kind, { s: state.ship.s + 2, x: 0, y: 0 });
    for (const cast of [fine, coarse]) {
      const radii = pointsOf(draw(state, cast), kind).map(
        ({ x, y }) => Math.hypot(x, y) / state.foes[0].size,
      );
      expect(Math.max(...radii)).toBeGreaterThan(0.9);
      expect(Math.max(...radii)).toBeLessThan(2);
    }
  },
);

it('keeps the nearest enemies of a crowd', () => {
  const state = start();
  for (let id = 0; id < 500; id++) addFoe(state, id, 'yeast', { s: 120 - id / 5, x: 0, y: 0 });
  const depths = posesOf(draw(state).find(({ name }) => name === 'yeast')).map((pose) => -pose[2]);
  expect(depths).toHaveLength(MOST_FOES);
  expect(Math.max(...depths)).toBeCloseTo(state.foes.at(-MOST_FOES).s, 3);
});

it('warns of each attack with a different shape', () => {
  const state = start({ type: 'boss', id: 'guardian', s: 20 });
  const shapes = ATTACKS.map((attack) => {
    const boss = { ...state.boss, stance: 'warning', stanceAge: 30, stanceTicks: 50, attack };
    const marks = draw({ ...state, boss }).filter(({ name }) => name === 'stroke' || name === 'ring');
    return marks.map(({ geometry }) => geometry.instanceCount).join();
  });
  expect(new Set(shapes).size).toBe(ATTACKS.length);
});

it.each(BOSS_IDS)('poses the %s through a whole fight, in few draw calls', (id) => {
  const state = start({ type: 'boss', id, s: 20, span: 2400 });
  const pilot = makePilot();
  const stances = new Set();
  while (!state.result && state.tick < 20_000) {
    TRACT_RULES.step(state, pilot(state));
    if (state.tick % 15) continue;
    const meshes = draw(state);
    stances.add(state.boss.stance);
    expect(meshes.length).toBeLessThanOrEqual(40);
    expect(meshes.filter((mesh) => !posesOf(mesh).every((pose) => pose.every(Number.isFinite)))).toEqual([]);
  }
  expect([...stances].sort()).toEqual(['dying', 'entering', 'open', 'striking', 'waiting', 'warning']);
});
