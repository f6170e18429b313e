// A key that is marked on the options themselves: a star, a tick, a ticked box, or emphasis.
import { type Line, type Style, sliceOf } from '../markup/page.ts';
import { COLUMN_WORDS, wordsOf } from '../words.ts';
import { type Label, TICKS } from './labels.ts';

/** An option's whole line. */
export interface Item {
  readonly line: Line;
  readonly label?: Label | undefined;
}

const SIGN_BEFORE = new RegExp(
  String.raw`^(?:\*(?![*\s]*$)|[${TICKS.replace('√', '')}❌✗✘]\ufe0f?|[☐☒]|\[[ xX]?\]|\( {0,3}[+*xX]? {0,3}\)(?= [^-+=*/]))\s*(?=\S)`,
  'u',
);
const SIGN_AFTER = new RegExp(
  String.raw`(?<=\S)\s{0,20}(?:[([]?[${TICKS}❌✗✘]\ufe0f?[)\]]?|\*{1,3}|(?<=\s)\+|[([][+*xX][)\]](?<=\s...)|<[-=]{1,3}|←)$`,
  'u',
);
const WORDS_AFTER = new RegExp(
  String.raw`(?<=\S)\s{0,20}(?:[${TICKS}]\ufe0f? ?)?(?:[(（[]([^()[\]]{2,30})[)）\]]|(?:<[-=]{1,3}|←|[${TICKS}]\ufe0f?| [-–—]) ?([\p{L} ]{2,30})!?)$`,
  'u',
);
const TAIL_LENGTH = 80;

/** "correct" and "right answer", but not "right angle". */
function saysRight(text: string): boolean {
  const { right, answer, option, wrong } = COLUMN_WORDS;
  const words = wordsOf(text);
  if (wrong.test(words) || /^(right|true|vrai|vero|wahr|verdader.)$/.test(words)) return false;
  const isNamed = right.test(words) || answer.test(words);
  return words.includes(' ')
    ? right.test(words) && (answer.test(words) || option.test(words))
    : isNamed && !/^(key|solution|solucion|losung)/.test(words);
}

export interface Option {
  readonly body: Line;
  /** As it was written, for when its star proves to be text. */
  readonly written: Line;
  readonly signs: string;
}

const READ = new WeakMap<Item, Option>();

export function optionOf(item: Item): Option {
  const option = READ.get(item) ?? withoutSigns(item);
  READ.set(item, option);
  return option;
}

function withoutSigns({ line, label }: Item): Option {
  const written = sliceOf(line, label?.end ?? 0);
  const { text } = written;
  const tail = text.slice(-TAIL_LENGTH);
  const [before = ''] = SIGN_BEFORE.exec(text) ?? [];
  const [phrase = '', bracketed, pointed] = /[()）\]<←–—✓✔✅-]/u.test(tail)
    ? (WORDS_AFTER.exec(tail) ?? [])
    : [];
  const isSaid = phrase !== '' && saysRight(bracketed ?? pointed ?? '');
  const [after = ''] = isSaid ? [phrase] : (SIGN_AFTER.exec(tail) ?? []);
  const part = before || after ? sliceOf(written, before.length, text.length - after.length) : written;
  const signs =
    (label?.signs ?? '') +
    before +
    (isSaid ? '✓' : after.replace(/<[-=]+|←|\*+/, (sign) => (sign[0] === '*' ? '∗' : '✓')));
  return { body: { ...written, text: part.text, spans: part.spans }, written, signs };
}

const placesOf = <Each>(items: readonly Each[], test: (item: Each) => unknown) =>
  items.flatMap((item, place) => (test(item) ? place : []));

const BOX = /[xXх☒☑]/;
/** The surest first. One that every option has is only a bullet. */
const RIGHT_SIGNS = [new RegExp(`[${TICKS}]`, 'u'), /∗/, /\+/, /\*/, /=/, /[●◉■🔘]/u];

export function signed(options: readonly Option[]): number[] {
  const ticked = placesOf(options, ({ signs }) => BOX.test(signs));
  if (ticked.length > 0) return ticked;
  const found = RIGHT_SIGNS.map((sign) => placesOf(options, ({ signs }) => sign.test(signs)));
  return found.find(({ length }) => length > 0 && length < options.length) ?? [];
}

const LEAST_COVER = 0.7;

/** The styles that cover its label, or most of its text. */
function stylesOf(item: Item): string[] {
  const { line, label } = item;
  const from = label?.end ?? 0;
  const covered = new Map<Style, number>();
  const styles = new Set<string>();
  for (const span of line.spans) {
    const length = Math.min(span.to, line.text.length) - Math.max(span.from, from);
    covered.set(span.style, (covered.get(span.style) ?? 0) + Math.max(length, 0));
    if (label?.name && span.from <= label.at && span.to > label.at) styles.add(`${span.style} label`);
  }
  const length = optionOf(item).body.text.length;
  for (const [style, count] of covered) if (count > 0 && count >= LEAST_COVER * length) styles.add(style);
  return [...styles];
}

const STYLES_BY_TRUST = ['highlight', 'colour', 'bold', 'underline', 'italic'];

export interface Emphasis {
  readonly places: readonly number[];
  /** Italics may be a title or a species, and two styles may disagree. */
  readonly isSure: boolean;
}

export function emphasised(items: readonly Item[]): Emphasis | undefined {
  if (items.every(({ line }) => line.spans.length === 0)) return undefined;
  const styles = items.map(stylesOf);
  const [first, ...others] = [...new Set(styles.flat())]
    .map((style) => ({
      trust: STYLES_BY_TRUST.findIndex((name) => style.startsWith(name)),
      style,
      places: placesOf(styles, (own) => own.includes(style)),
    }))
    .filter(({ trust, places }) => trust >= 0 && places.length < items.length)
    .sort((one, other) => one.places.length - other.places.length || one.trust - other.trust);
  if (!first) return undefined;
  const isRival = ({ places }: Pick<Emphasis, 'places'>) =>
    places.length === first.places.length && places.join() !== first.places.join();
  const isMost = items.length > 2 && first.places.length === items.length - 1;
  return {
    places: first.places,
    isSure: !first.style.startsWith('italic') && !others.some(isRival) && !isMost,
  };
}

/** Whether some are signed, or at most `mostEmphasised` stand out. */
export function hasMarks(items: readonly Item[], mostEmphasised: number): boolean {
  const count = emphasised(items)?.places.length ?? 0;
  return signed(items.map(optionOf)).length > 0 || (count > 0 && count <= mostEmphasised);
}
