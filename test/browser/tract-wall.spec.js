import { WALL } from '../../src/games/tract/rules/world.ts';
import { expect, test } from '../support/browser-test.js';
import { openStagePage } from '../support/tract-stage.js';

const TUBE = [
  { name: 'Bend', biome: 'oral', length: 200, radius: 12, bend: { yaw: 70, pitch: -40 } },
  { name: 'Arch', biome: 'esophagus', length: 200, radius: 9, squeeze: { amount: 0.35, from: 140 } },
  { name: 'Hiatus', biome: 'esophagus', length: 200, radius: 6.8, squeeze: { amount: 0.16 } },
  { name: 'Cavern', biome: 'stomach', length: 200, radius: 24, bend: { yaw: -40 } },
  { name: 'Coils', biome: 'smallIntestine', length: 300, radius: 8, bend: { wind: 30, turns: 2 } },
];

/**
 * Runs in the page. The wall keeps its own mesh and vertex shader, but its pixels are made to tell their depth.
 * Each is traced back into the tube, and the rules are asked how far it is from their wall, `skew` ticks later.
 */
function survey({ segments, s, tick, lane: [x, y], skew = 0 }) {
  const { canvas, centreLine, comfort, courseOf, open, pixels, seen, SIGHT, start, Vector3 } = window.tract;
  window.stage ??= open();
  const state = Object.assign(start(segments, s), { tick });
  const { world } = courseOf(state.setup);
  const room = world.clearance(s, x, y, tick) + Math.hypot(x, y);
  Object.assign(state.ship, { x: x * room, y: y * room });
  window.stage.draw(state, 0, [], 0, { ...comfort, fieldOfView: 100 });
  const { renderer, scene, camera } = seen;
  const wall = scene.getObjectByName('wall');
  for (const { material } of wall.children) {
    material.fragmentShader = `void main() {
      float depth = floor(256. / gl_FragCoord.w);
      gl_FragColor = vec4(floor(depth / 256.), mod(depth, 256.), 0., 255.) / 255.;
    }`;
    material.needsUpdate = true;
  }
  renderer.setClearColor(0);
  renderer.render(wall, camera);

  const frameAt = centreLine(world);
  const margin = state.setup.tuning.wall.skin + state.setup.tuning.flight.hullRadius;
  const insideBy = (point) => {
    let [along, offset, frame] = [s];
    for (let round = 0; round < 12; round++) {
      frame = frameAt(along);
      offset = new Vector3(...frame.origin).negate().add(point);
      along += offset.dot(new Vector3(...frame.forward));
    }
    const [right, up] = [frame.right, frame.up].map((axis) => offset.dot(new Vector3(...axis)));
    return world.clearance(along, right, up, tick + skew) + margin;
  };
  const bytes = pixels();
  const found = { worst: 0, onWall: 0, holes: 0, cameraRoom: insideBy(camera.position) };
  for (let at = 0; at < bytes.length / 4; at += 7) {
    const [across, up] = [(at % canvas.width) + 0.5, Math.floor(at / canvas.width) + 0.5];
    const ray = new Vector3((2 * across) / canvas.width - 1, (2 * up) / canvas.height - 1, 0);
    ray.applyMatrix4(camera.projectionMatrixInverse);
    const depth = bytes[at * 4] + bytes[at * 4 + 1] / 256;
    // A pixel with no wall must look down open tube for as far as the fog lets it.
    const gap = insideBy(
      camera.localToWorld(depth ? ray.multiplyScalar(-depth / ray.z) : ray.setLength(SIGHT)),
    );
    if (depth) found.worst = Math.max(found.worst, Math.abs(gap));
    found.onWall += Number(depth > 0);
    found.holes += Number(depth === 0 && gap < -margin);
  }
  return found;
}

test('the drawn wall is the collision wall, has no hole, and keeps the camera inside it', async ({
  page,
}) => {
  await openStagePage(page, { width: 240, height: 136 });
  const lanes = [
    [0, 0],
    [0, 1],
    [-0.8, 0.6],
    [1, 0],
    [0, -1],
  ];
  const places = [0, 90, 190, 280, 305, 480, 505, 590, 700, 790, 880, 960, 1100];
  for (const [index, s] of places.entries())
    for (const tick of [index * 31, index * 31 + 197]) {
      const view = { s, tick, lane: lanes[tick % lanes.length] };
      const { worst, onWall, holes, cameraRoom } = await page.evaluate(survey, { segments: TUBE, ...view });
      const where = JSON.stringify(view);
      expect(onWall, where).toBeGreaterThan(1000);
      expect(worst, where).toBeLessThan(WALL.skin / 2);
      expect(holes, where).toBe(0);
      expect(cameraRoom, where).toBeGreaterThan(WALL.skin);
    }
  const late = await page.evaluate(survey, { segments: TUBE, s: 480, tick: 0, lane: [0, 0], skew: 30 });
  expect(late.worst, 'a wave half a second out of step').toBeGreaterThan(WALL.skin);
});
