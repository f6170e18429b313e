import { expect, test } from 'vitest';
import { JUMP } from './body.ts';
import { firstCues } from './cues.ts';
import { RUNNER_LEFT, RUNNER_RIGHT } from './field.ts';
import { newPlayback } from './playback.ts';
import { dealSetup } from './run.ts';

test("a jump clears the first trap whenever the runner's middle is in the light", () => {
  const middle = (RUNNER_LEFT + RUNNER_RIGHT + 1) / 2;
  for (const seed of ['1', '2', '3']) {
    const setup = dealSetup('novice', seed);
    const [{ floor }] = firstCues(setup);
    const { run, playTo } = newPlayback(setup, []);
    const passed = [];
    for (; run.distance + middle <= floor.to; playTo(run.tick + 1)) {
      if (run.distance + middle < floor.from) continue;
      const jumping = newPlayback(setup, [[run.tick + 1, JUMP]]);
      jumping.playTo(run.tick + 1000);
      passed.push(jumping.run.passed);
    }
    expect(passed.length).toBeGreaterThan(10);
    expect(Math.min(...passed)).toBeGreaterThan(0);
  }
});
