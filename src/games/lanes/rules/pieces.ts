// The set pieces that the track is made of. A piece is rows of three lanes, the nearest first:
//
//   h hurdle     b beam      p pit         x any of those three     ? that, or nothing
//   W wall       C cart      # either      R cart with a ramp       | the cart goes on
//   G a cart after a gap in the train      O rolling cart           : its runway
import { chance, nextInt, pick, pickWeighted, type Random, shuffled } from '../../../core/random.ts';

export interface Piece {
  readonly name: string;
  readonly rows: readonly string[];
  /** From one row to the next, in beats. */
  readonly pace: number;
}

interface Design {
  readonly name: string;
  /** The difficulties between which it is dealt. */
  readonly from: number;
  readonly until?: number;
  readonly weight?: number;
  readonly pace?: number;
  readonly rows: string | ((random: Random) => string[]);
}

/** Rows drawn from `kinds`, each with its lanes in any order. */
const scatter = (kinds: string, count: number) => (random: Random) =>
  Array.from({ length: count }, () => shuffled(random, [...pick(random, kinds.split(' '))]).join(''));

/** Rows that are shut but for one lane, which wanders. */
const doors = (door: string, count: number) => (random: Random) => {
  let lane = nextInt(random, 3);
  return Array.from({ length: count }, () => {
    lane = lane === 1 ? pick(random, [0, 2]) : 1;
    return `${'W'.repeat(lane)}${door}${'W'.repeat(2 - lane)}`;
  });
};

const DESIGNS: readonly Design[] = [
  { name: 'litter', from: 0, until: 0.35, weight: 3, rows: scatter('xx. #x. x.. #?.', 5) },
  { name: 'clutter', from: 0.15, weight: 3, rows: scatter('#x. xx? ##. #x? xx#', 6) },
  { name: 'rubble', from: 0.55, weight: 3, pace: 1.1, rows: scatter('#xx xxx #xx ##. #x.', 6) },
  { name: 'slalom', from: 0, pace: 0.7, rows: doors('.', 6) },
  { name: 'doors', from: 0.3, pace: 1.25, rows: doors('x', 5) },
  { name: 'switchback', from: 0.25, rows: 'WW. .WW WW. .WW W.W' },
  { name: 'hurdles', from: 0, rows: 'hh. .hh hhh h#h hhh' },
  { name: 'low roof', from: 0, rows: 'bb. .bb bbb b#b' },
  { name: 'over and under', from: 0.2, rows: 'hhh bbb hhh bbb hbh bhb' },
  { name: 'cave-in', from: 0.05, rows: 'p.. .pp pp. ppp p#p' },
  { name: 'chasms', from: 0.5, pace: 1.1, rows: 'ppp #pp ppp pp# bbb' },
  { name: 'siding', from: 0, weight: 2, rows: 'R.. |x. |.x |#? .?.' },
  { name: 'platform', from: 0, weight: 2, rows: '.R. ?|x x|? x|x ... #.#' },
  { name: 'two trains', from: 0.1, rows: 'R.C |x| |?| |x|' },
  { name: 'cutting', from: 0.3, rows: 'C.C |b| |h| |x| ... ?#?' },
  { name: 'fork', from: 0.15, rows: '.C. x|. .|x x|x ?|?' },
  { name: 'full yard', from: 0.1, rows: 'CRC ||| ||| ... x?x' },
  { name: 'staircase', from: 0.25, rows: 'R.. |CC ||| .|| ?.| x.|' },
  { name: 'broken train', from: 0.2, weight: 2, rows: '#R. ?|x .G. x|? .G. ?|?' },
  { name: 'roof to roof', from: 0.5, rows: 'RC# ||. G|C |G| .|G .||' },
  { name: 'runaway', from: 0.04, weight: 2, rows: '.O. ?:. .:x O.. :.? :x.' },
  { name: 'oncoming', from: 0.3, weight: 2, rows: 'O.O :.: .O. ?:? OO. ::? ::.' },
  { name: 'rush hour', from: 0.6, rows: 'OO. ::x .OO x:: O.O :x: :.:' },
  { name: 'overpass', from: 0.4, rows: 'ORO :|: :|: ... .O. x:x' },
  { name: 'shunting', from: 0.45, rows: 'C.O |.: |O. .:C x:| .x|' },
];

/** Nothing but coins. */
export const BREATHER: Piece = { name: 'breather', rows: ['...', '...'], pace: 1 };

const WILDCARDS: Readonly<Record<string, string>> = { x: 'hhbbp', '?': 'hbp...', '#': 'WWC' };

/** Settles the wildcards, and mirrors the piece half the time. */
function settled(random: Random, rows: readonly string[]): string[] {
  const isMirrored = chance(random, 0.5);
  return rows.map((row) => {
    const cells = [...row].map((cell) => pick(random, [...(WILDCARDS[cell] ?? cell)]));
    return (isMirrored ? cells.reverse() : cells).join('');
  });
}

/** A piece that suits the difficulty, and is none of those named in `recent`. */
export function dealPiece(random: Random, difficulty: number, recent: readonly string[]): Piece {
  const choices = DESIGNS.filter(
    ({ name, from, until = 1 }) => from <= difficulty && difficulty <= until && !recent.includes(name),
  ).map((design) => ({ weight: 1, ...design }));
  const design = pickWeighted(random, choices);
  if (!design) return BREATHER;
  const { name, pace = 1, rows } = design;
  return { name, pace, rows: settled(random, typeof rows === 'string' ? rows.split(' ') : rows(random)) };
}
