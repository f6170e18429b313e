import { expect, test } from 'vitest';
import { expectOneSentence, gauntlet, jsonLines, scratchFolder } from '../support/command.js';

const sim = (line) => gauntlet(scratchFolder(), 'summit', 'sim', '--games', '3', ...line.split(' '));

test('sim plays a model class under the given options', async () => {
  const [found] = jsonLines(
    await sim('--accuracy 100 --stride 20 --weather Blizzard --dangers none --pupils 5 --json'),
  );
  expect(found).toMatchObject({
    model: true,
    games: 3,
    pupils: 5,
    options: { weather: 'blizzard', dangerCentres: [] },
  });
  expect(found.questionsForFirst).toSatisfy((count) => count >= 5 && count <= 10);
  expect((await sim('--minutes 2')).stdout).toMatch(/A model.*Length +2 minutes.*nobody got there/s);
});

test.each([
  ['--weather fog', 'one of sunny, snow, blizzard'],
  ['--checkpoints 1,2,3,4,5,6,7,8,9', 'at most 8 checkpoints'],
  ['--tunnel-window 70-51', 'ends at 51, before it starts'],
  ['--stride fast', 'a range such as 2-4'],
  ['--accuracy 120', 'takes percentages'],
])('sim %s is refused', async (line, cause) => {
  expectOneSentence(await sim(line), 2, cause);
});
