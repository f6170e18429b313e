import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { TURN } from '../../../../core/trig.ts';
import { LEVELS } from '../../levels/registry.ts';
import { courseOf } from '../../rules/course.ts';
import { TRACT_RULES } from '../../rules/run.ts';
import { setupFor } from '../../rules/setup.ts';
import { FIELD_OF_VIEW } from '../../settings.ts';
import { Chase } from './chase.ts';
import { makeTubePath } from './tube-path.ts';

const ROUND = Array.from({ length: 12 }, (_, step) => [
  Math.cos((TURN * step) / 12),
  Math.sin((TURN * step) / 12),
]);
const SCREENS = [1280 / 720, 844 / 390, 1, 390 / 844];
const FIGHTS = LEVELS.flatMap((level) =>
  level.events.filter(({ type }) => type === 'boss').map((event) => [event.id, level, event.s]),
);

describe.each(FIGHTS)('against the %s', (_, level, s) => {
  it.each([false, true])(
    'all that the hull can reach is in view from anywhere (reduced motion: %s)',
    (isStill) => {
      const state = TRACT_RULES.start(setupFor(level, 'master', s));
      while (state.boss.stance !== 'warning') TRACT_RULES.step(state, 0);
      const { ship, tick, setup } = state;
      const tube = makeTubePath(courseOf(setup).world);
      const room = tube.world.clearance(ship.s, 0, 0, tick);
      const reach = room + setup.tuning.flight.hullRadius;
      const comfort = { fieldOfView: FIELD_OF_VIEW.choices[0].value, shake: false, tilt: true, isStill };
      const [chase, point] = [new Chase(), new Vector3()];
      let furthest = 0;
      for (const aspect of SCREENS)
        for (const [x, y] of [[0, 0], ...ROUND]) {
          chase.camera.aspect = aspect;
          Object.assign(ship, { x: x * room, y: y * room });
          chase.follow(tube, { state, lag: 0, tick, cues: [], seconds: 0 }, comfort, true);
          for (const [across, up] of ROUND) {
            tube.place(ship.s, across * reach, up * reach, point);
            point.project(chase.camera);
            furthest = Math.max(furthest, Math.abs(point.x), Math.abs(point.y));
          }
        }
      expect(furthest).toBeLessThan(1);
      expect(furthest, 'and no more than that, or the boss would be small').toBeGreaterThan(0.75);
    },
  );
});
