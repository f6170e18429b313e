import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lesson } from '../../../../test/support/summit-rules.js';
import { pupilView } from '../../../classroom/rules/views.ts';

const MATCHING = {
  kind: 'matching',
  text: 'Match each animal to its class.',
  prompts: ['Whale', 'Frog', 'Bat'],
  options: ['Mammal', 'Amphibian', 'Fish'],
  correct: ['Mammal', 'Amphibian', 'Mammal'],
};
const SIZES = ['ant', 'cat', 'cow'];
const ORDERING = { kind: 'ordering', text: 'Smallest first.', options: SIZES, correct: SIZES };

function asking(question, seed) {
  const room = lesson({ questions: [question], seed });
  const prompt = () => pupilView(room.game, room.pupil, room.now).prompt;
  const { options } = prompt().asked;
  const give = (texts) =>
    room.act(room.pupil, { do: 'answer', picks: texts.map((text) => options.indexOf(text)) });
  return { prompt, give };
}

test.each([
  [MATCHING, fc.array(fc.constantFrom(...MATCHING.options), { minLength: 3, maxLength: 3 })],
  [ORDERING, fc.shuffledSubarray(SIZES, { minLength: 3 })],
])('%#: only the key is marked right, however the options were shuffled', (question, responses) => {
  const property = fc.property(fc.string(), responses, (seed, response) => {
    const { prompt, give } = asking(question, seed);
    expect(prompt().asked.prompts).toEqual(question.prompts);
    expect(give(response)).toBeUndefined();
    expect(prompt()).toMatchObject({ response, wasRight: response.join() === question.correct.join() });
  });
  fc.assert(property, { examples: [['', question.correct]] });
});

test('the order on the phone tells nothing of the key', () => {
  const seeds = Array.from({ length: 60 }, (_, seed) => String(seed));
  expect(new Set(seeds.map((seed) => asking(ORDERING, seed).prompt().asked.options.join())).size).toBe(6);
});

test.each([
  [MATCHING, ['Mammal', 'Fish']],
  [MATCHING, ['Mammal', 'Fish', 'no such option']],
  [ORDERING, ['ant', 'ant', 'cat']],
  [ORDERING, [...SIZES, 'ant']],
])('%#: an unfinished answer is refused, and costs nothing', (question, response) => {
  const { prompt, give } = asking(question);
  expect(give(response)).toBeDefined();
  expect(prompt().kind).toBe('question');
});
