import { faultInOptions } from '../../classroom/rules/apply.ts';
import { ENDINGS } from '../../classroom/rules/options.ts';
import { Refusal } from '../../core/refusal.ts';
import { seedsFrom } from '../../platform/terminal/options.ts';
import { printJson, printLines, withProgress } from '../../platform/terminal/output.ts';
import { WEATHERS } from './rules/mountain.ts';
import { DEFAULT_OPTIONS, type Options } from './rules/options.ts';
import { type Forecast, forecast, MODEL_SECONDS, type ModelClass, USUAL_CLASS } from './rules/simulation.ts';
import { SUMMIT } from './rules/summit.ts';

export interface SimFlags {
  readonly pupils?: number;
  readonly questions?: number;
  readonly games: number;
  readonly seed: string;
  readonly accuracy?: string;
  readonly weather?: string;
  readonly stride?: string;
  readonly checkpoints?: string;
  readonly dangers?: string;
  readonly shieldWindow?: string;
  readonly tunnelWindow?: string;
  readonly ending?: string;
  readonly minutes?: number;
  readonly roped?: boolean;
  readonly json?: boolean;
}

function oneOf<Name extends string>(flag: string, names: readonly Name[], text: string): Name {
  const name = names.find((known) => known.toLowerCase() === text.toLowerCase());
  if (name) return name;
  throw new Refusal(`${flag} takes one of ${names.join(', ')}, not "${text}".`);
}

function rangeIn(flag: string, text: string): { from: number; to: number } {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (from) return { from: Number(from), to: Number(to) };
  throw new Refusal(`${flag} takes a whole number or a range such as 2-4, not "${text}".`);
}

function tilesIn(flag: string, text: string): number[] {
  if (text.toLowerCase() === 'none') return [];
  if (/^\d+(,\d+)*$/.test(text)) return text.split(',').map(Number);
  throw new Refusal(`${flag} takes tiles such as 25,50,75, or none, not "${text}".`);
}

function classOf(flags: SimFlags): ModelClass {
  const { weather, stride, checkpoints, dangers, shieldWindow, tunnelWindow, ending, minutes, accuracy } =
    flags;
  const options: Options = {
    ...DEFAULT_OPTIONS,
    roped: flags.roped === true,
    ...(minutes && { minutes, ending: 'time' }),
    ...(weather && { weather: oneOf('--weather', WEATHERS, weather) }),
    ...(ending && { ending: oneOf('--ending', ENDINGS, ending) }),
    ...(stride && { stride: rangeIn('--stride', stride) }),
    ...(shieldWindow && { shieldWindow: rangeIn('--shield-window', shieldWindow) }),
    ...(tunnelWindow && { tunnelWindow: rangeIn('--tunnel-window', tunnelWindow) }),
    ...(checkpoints && { checkpoints: tilesIn('--checkpoints', checkpoints) }),
    ...(dangers && { dangerCentres: tilesIn('--dangers', dangers) }),
  };
  const fault = faultInOptions(SUMMIT, options);
  if (fault) throw new Refusal(fault);
  const percents = accuracy === undefined ? undefined : rangeIn('--accuracy', accuracy);
  if (percents && (percents.to > 100 || percents.to < percents.from)) {
    throw new Refusal(`--accuracy takes percentages from low to high, such as 50-95, not "${accuracy}".`);
  }
  return {
    options,
    pupils: flags.pupils ?? USUAL_CLASS.pupils,
    questions: flags.questions ?? USUAL_CLASS.questions,
    accuracy: percents ? [percents.from / 100, percents.to / 100] : USUAL_CLASS.accuracy,
  };
}

const percent = (share: number) => `${Math.round(share * 100)}%`;

function linesOf({ pupils, accuracy, options }: ModelClass, found: Forecast): string[] {
  const { minutes, questionsForFirst, questionsForFinishers, caughtUp } = found;
  const { least, most } = MODEL_SECONDS.question;
  return [
    `A model, not a lesson: ${found.games} games of ${pupils} pupils, right ${[...new Set(accuracy)].map(percent).join(' to ')} of the time, at ${least} to ${most} s a question.`,
    `Weather ${options.weather}, ending ${options.ending}${options.roped ? ', roped' : ''}.`,
    `  Length        ${minutes.median.toFixed(0)} minutes (${minutes.least.toFixed(0)} to ${minutes.most.toFixed(0)})`,
    `  To the top    ${questionsForFirst === null ? 'nobody got there' : `${questionsForFirst} questions for the first, ${questionsForFinishers} for the middle finisher`}`,
    `  Catching up   ${caughtUp === null ? 'nobody trailed at halfway' : `${percent(caughtUp)} of the last third at halfway ended in the upper half`}`,
    `  At the end    the weakest third on tile ${found.weakestThirdTile}, the strongest in place ${found.strongestThirdPlace.toFixed(1)}`,
  ];
}

export function printForecast(flags: SimFlags): Promise<void> {
  const modelClass = classOf(flags);
  const found = forecast(
    modelClass,
    withProgress('Playing', flags.games, seedsFrom(flags.seed, flags.games)),
  );
  return flags.json
    ? printJson({ model: true, ...modelClass, ...found })
    : printLines(linesOf(modelClass, found));
}
