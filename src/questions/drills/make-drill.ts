import { at } from '../../core/lists.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import * as say from '../../messages/compiled/drills.ts';
import type { Question, QuestionSet } from '../question.ts';
import { OPERATIONS, TABLES } from './arithmetic.ts';
import { DECIMALS } from './decimals.ts';
import type { Drill } from './drill-id.ts';
import { EQUATIONS } from './equations.ts';
import type { Topic } from './exercise.ts';
import { FRACTIONS } from './fractions.ts';
import { NEGATIVES } from './negatives.ts';
import { PERCENTAGES } from './percentages.ts';
import { POWERS } from './powers.ts';

const TOPICS: Readonly<Record<Drill['topic'], Topic>> = {
  tables: TABLES,
  operations: OPERATIONS,
  fractions: FRACTIONS,
  decimals: DECIMALS,
  percentages: PERCENTAGES,
  negatives: NEGATIVES,
  powers: POWERS,
  equations: EQUATIONS,
};

/** Every level must have at least this many different exercises. */
export const DRILL_LENGTH = 24;
const WRONG_OPTIONS = 3;
const SECONDS_BY_LEVEL = [30, 45, 60];

export function makeDrill({ topic, level, seed }: Drill): QuestionSet {
  const random = seededRandom(`drill ${topic} ${level}`, seed);
  const makers = at(TOPICS[topic], level - 1);
  const seconds = at(SECONDS_BY_LEVEL, topic === 'tables' ? 0 : level - 1);
  const questions = new Map<string, Question>();
  for (let turn = 0; questions.size < DRILL_LENGTH; turn++) {
    const { text, right, wrong, explanation } = at(makers, turn % makers.length)(random);
    const options = [...new Set([right, ...wrong])].slice(0, 1 + WRONG_OPTIONS);
    // With some numbers a mistake gives the right answer, or two mistakes give the same one.
    if (options.length <= WRONG_OPTIONS) continue;
    const mixed = shuffled(random, options);
    questions.set(text, { kind: 'choice', text, options: mixed, correct: [right], seconds, explanation });
  }
  return { title: say.title({ topic: say.topics[topic], level }), questions: [...questions.values()] };
}
