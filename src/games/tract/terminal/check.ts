import { FailedCheck } from '../../../core/refusal.ts';
import { counted } from '../../../core/text.ts';
import { printJson, printLines } from '../../../platform/terminal/output.ts';
import { checkLoaded, type Figures, type LevelCheck } from '../levels/check.ts';
import { type Finding, findingText } from '../levels/findings.ts';
import { loadNamed } from './named-levels.ts';

const textsOf = (id: string, findings: readonly Finding[]) => findings.map((found) => findingText(id, found));

const figureLines = (figures: Figures): string[] => [
  [
    `${figures.length} units in ${counted(figures.beats, 'beat')}`,
    counted(figures.events, 'event'),
    `${figures.enemies} ${figures.enemies === 1 ? 'enemy' : 'enemies'}`,
    counted(figures.checkpoints, 'checkpoint'),
    counted(figures.samples, 'sample'),
  ].join(', '),
  `free radius ${figures.minClearance} at s ${figures.tightestAt}, a death costs up to ${figures.maxCheckpointGap} s, kill budget ${figures.killBudget}`,
];

function linesOf({ id, valid, errors, warnings, figures }: LevelCheck): string[] {
  const details = [
    ...(figures ? figureLines(figures) : []),
    ...textsOf(id, errors).map((text) => `error    ${text}`),
    ...textsOf(id, warnings).map((text) => `warning  ${text}`),
  ];
  return [`${id} ${valid ? 'passes' : 'fails'}`, ...details.map((line) => `  ${line}`)];
}

export async function printChecks(wanted: string | undefined, json: boolean): Promise<void> {
  const checks = loadNamed(wanted).map(({ name, loaded }) => checkLoaded(loaded, name));
  for (const check of checks) {
    const { id, valid, errors, warnings, figures } = check;
    await (json
      ? printJson({ id, valid, errors: textsOf(id, errors), warnings: textsOf(id, warnings), ...figures })
      : printLines(linesOf(check)));
  }
  const failed = checks.filter(({ valid }) => !valid).map(({ id }) => id);
  if (failed.length > 0) throw new FailedCheck(`${failed.join(', ')} did not pass the check.`);
}
