import { expect, test } from 'vitest';
import { LEVELS } from '../../levels/registry.ts';
import { extentOf } from '../../rules/hazards.ts';
import { TRACT_RULES } from '../../rules/run.ts';
import { setupFor } from '../../rules/setup.ts';
import { immersionOf } from './immersion.ts';

test("the picture is under the Stomach's acid only below its surface, and along its length", () => {
  const state = TRACT_RULES.start(setupFor(LEVELS[2], 'novice', 200));
  TRACT_RULES.step(state, 0);
  const { from, to } = extentOf(state.hazards.find(({ kind }) => kind === 'acid'));
  const at = (s, y) => immersionOf(state, { s, across: { x: 0, y } });
  expect([at(from + 1, -12), at(from + 1, 0), at(from - 1, -12), at(to + 1, -12)]).toEqual([1, 0, 0, 0]);
});
