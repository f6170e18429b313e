// Written for the project by a language model, and marked so wherever they are listed.
import type { QuestionSet } from '../question.ts';
import { MATHS } from './maths.ts';
import { SCIENCE } from './science.ts';
import { WORLD } from './world.ts';

export const STARTER_SETS: ReadonlyMap<string, QuestionSet> = new Map([
  ['starter-world', WORLD],
  ['starter-science', SCIENCE],
  ['starter-maths', MATHS],
]);
