import { expect, test } from 'vitest';
import { TIERS } from '../../../core/tiers.ts';
import { generateCourse } from './course.ts';
import { listTrack } from './endless/listing.ts';
import { TRAP_GLYPHS } from './glyphs.ts';

const SEEDS = ['0', '1', '2', '7', 'gauntlet', 'daily-2027-01-01'];

function drawn(obstacles) {
  const words = obstacles.map(({ x, kind, width }) => `${x}${TRAP_GLYPHS[kind] ?? '_'.repeat(width)}`);
  return words.map((word, index) => (index % 8 === 0 ? `\n  ${word}` : ` ${word}`)).join('');
}

// A difference means that shared seeds now deal other courses. If that is meant: npm run catalogue
test('the seed catalogue is unchanged', async () => {
  const entries = SEEDS.flatMap((seed) => {
    const { obstacles, coins, pickups } = listTrack(seed, 1200);
    const loot = `${coins.length} coins; ${pickups.map(({ x, power }) => `${power} at ${x}`).join(', ')}`;
    return [
      ...TIERS.map((tier) => generateCourse(tier, seed)).map(
        (course) => `${course.difficulty} "${seed}": window ${course.window}${drawn(course.obstacles)}`,
      ),
      `endless "${seed}": ${loot}${drawn(obstacles)}`,
    ];
  });
  await expect(`${entries.join('\n')}\n`).toMatchFileSnapshot('../../../../test/fixtures/seed-catalogue.txt');
});
