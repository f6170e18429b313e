// A drill is never stored: its id says all that is needed to make it again.
export const DRILL_TOPICS = [
  'tables',
  'operations',
  'fractions',
  'decimals',
  'percentages',
  'negatives',
  'powers',
  'equations',
] as const;

export const DRILL_LEVELS = [1, 2, 3] as const;

export interface Drill {
  readonly topic: (typeof DRILL_TOPICS)[number];
  readonly level: (typeof DRILL_LEVELS)[number];
  readonly seed: string;
}

export const drillId = ({ topic, level, seed }: Drill): string => `drill-${topic}-${level}-${seed}`;

export function parseDrillId(id: string): Drill | undefined {
  const [, name, digit, seed] = /^drill-([a-z]+)-(\d)-([\w-]{1,40})$/.exec(id) ?? [];
  const topic = DRILL_TOPICS.find((each) => each === name);
  const level = DRILL_LEVELS.find((each) => each === Number(digit));
  return topic && level && seed ? { topic, level, seed } : undefined;
}
