import { pick, type Random } from '../../core/random.ts';

const QUALITIES =
  'Bold Brave Bright Calm Clever Daring Eager Frosty Gentle Hardy Jolly Keen Lucky Merry Mighty Nimble Plucky Quick Steady Sunny'.split(
    ' ',
  );
const ANIMALS =
  'Alpaca Badger Chamois Condor Eagle Falcon Fox Hare Ibex Leopard Llama Lynx Marmot Otter Owl Panda Pika Raven Wolf Yak'.split(
    ' ',
  );

export const TEAM_NAMES = [
  'Eagles',
  'Yaks',
  'Wolves',
  'Marmots',
  'Ravens',
  'Ibexes',
  'Foxes',
  'Owls',
] as const;

export const generatedName = (random: Random): string =>
  `${pick(random, QUALITIES)} ${pick(random, ANIMALS)}`;

export const likeness = (name: string) =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]+/gu, '')
    .toLowerCase();

/** "Sam" and "sam " would look alike on the board, so the second becomes "sam 2". */
export function distinctName(wanted: string, taken: ReadonlyMap<string, string>): string {
  const [name, stem] = [wanted.trim(), likeness(wanted)];
  if (!taken.has(stem)) return name;
  let number = 2;
  while (taken.has(stem + number)) number++;
  return `${name} ${number}`;
}
