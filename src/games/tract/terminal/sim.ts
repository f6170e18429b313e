import { printJson, printLines } from '../../../platform/terminal/output.ts';
import { minutes, type Pace, paceOf } from '../levels/pace.ts';
import type { Level } from '../rules/level.ts';
import { makeWorld } from '../rules/world.ts';
import { levelsNamed } from './named-levels.ts';

const BAR_WIDTH = 32;

function linesOf({ id, par, segments }: Level, { pressure, times }: Pace): string[] {
  const { starts } = makeWorld(segments);
  const peak = Math.max(1, ...pressure);
  const bars = segments.map(({ name }, beat) => {
    const value = pressure[beat] ?? 0;
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * value) / peak)).padEnd(BAR_WIDTH, '·');
    return `  ${(starts[beat] ?? 0).toFixed(0).padStart(5)}  ${value.toFixed(2).padStart(8)}  ${bar}  ${name}`;
  });
  return [
    `${id}: speedrun ${minutes(times.speedrun)}, par pace ${minutes(times.par)}, timid ${minutes(times.timid)}; par is ${minutes(par.time)}`,
    '      s  pressure',
    ...bars,
  ];
}

export async function printPacing(wanted: string | undefined, json: boolean): Promise<void> {
  for (const [index, level] of levelsNamed(wanted).entries()) {
    const pace = paceOf(level);
    await (json
      ? printJson({ id: level.id, ...pace, names: level.segments.map(({ name }) => name) })
      : printLines([...(index > 0 ? [''] : []), ...linesOf(level, pace)]));
  }
}

export async function printDeal(seed: string, json: boolean): Promise<void> {
  const { dealLevel } = await import('../levels/deal/deal.ts');
  const level = dealLevel(seed);
  await (json ? printJson(level) : printLines(linesOf(level, paceOf(level))));
}
