import { expect, test } from 'vitest';
import { LEVELS } from '../levels/registry.ts';
import { textsOf } from './words.ts';

test.each(LEVELS)('the catalogue names $id and its beats as its file does', (level) => {
  const texts = {
    name: level.name,
    beats: level.segments.map(({ name }) => name),
    briefing: expect.any(String),
  };
  expect(textsOf(level)).toEqual(texts);
  // A replay holds a copy of its level.
  expect(textsOf(JSON.parse(JSON.stringify(level)))).toEqual(texts);
});

test("an author's level shows its own text, even under a shipped level's id", () => {
  const [mouth] = LEVELS;
  const mine = { ...mouth, name: 'Mine', segments: [{ ...mouth.segments[0], name: 'Porch' }] };
  expect(textsOf(mine)).toEqual({ name: 'Mine', beats: ['Porch'] });
});
