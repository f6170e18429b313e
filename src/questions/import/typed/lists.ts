// Finds where a list of options begins and ends.
import { QUIZ_LIMITS } from '../../limits.ts';
import { joined, type Line, sliceOf } from '../markup/page.ts';
import { truthOf } from '../words.ts';
import { bodyOf, type Entry, numberingOf } from './entries.ts';
import { asLatin, type Label, placeOf } from './labels.ts';
import { hasMarks, type Item } from './marks.ts';

export interface List {
  readonly family: Label['family'] | 'plain';
  readonly form: string;
  readonly items: readonly Item[];
  /** The index of the entry after it. */
  readonly end: number;
}

export const endsAsQuestion = (text: string) => /[?？؟]["”»)]?$/.test(text.slice(-2));

/** Past the limit, so that a list that is too long is skipped by name. */
const MOST_ITEMS = 3 * QUIZ_LIMITS.options;
const MOST_WRAPPED_LINES = 12;

const itemOf = ({ line, label }: Entry): Item => ({ line, label });

const isText = (entry: Entry | undefined) =>
  entry !== undefined && !entry.label?.name && !/question|answer|explanation/.test(entry.caption?.role ?? '');

function continues(items: readonly Item[], { label, line }: Entry): boolean {
  const [first, last] = [items[0]?.label, items.at(-1)?.label];
  if (!label?.name || !first || !last) return false;
  if (label.name === 'i' && last.name === 'h') return true;
  if (label.family !== first.family || placeOf(label.name) === 0) return false;
  // A letter typed twice is a slip, but "B. True or false" after a gap is a title.
  return (
    items.every((item) => item.label?.name !== label.name) ||
    (label.name === last.name && label.form === last.form && line.gap === 0)
  );
}

function lettered(entries: readonly Entry[], start: number): Pick<List, 'items' | 'end'> {
  const items = [itemOf(entries[start] as Entry)];
  let end = start + 1;
  while (items.length < MOST_ITEMS) {
    let next = end;
    while (isText(entries[next]) && next - end < MOST_WRAPPED_LINES) next++;
    const [entry, last] = [entries[next], items.at(-1) as Item];
    if (!entry || !continues(items, entry)) break;
    const isTitle =
      entry.line.role === 'heading' || (entry.line.gap > 0 && numberingOf(entries[next + 1])?.value === 1);
    if (
      isTitle &&
      !entries[start]?.line.role &&
      items.length > 1 &&
      entry.line.gap > (items[1]?.line.gap ?? 0)
    )
      break;
    // Respondus marks an option's feedback with @.
    const wrapped = entries.slice(end, next).flatMap(({ line }) => (line.text.startsWith('@ ') ? [] : line));
    const line = wrapped.reduce(
      (whole, more) => joined(whole, more.role === 'code' ? '\n' : ' ', more),
      last.line,
    );
    items.splice(-1, 1, { ...last, line }, itemOf(entry));
    end = next + 1;
  }
  // Two columns read across as A, C, B, D.
  const isLatin = items.every(({ label }) => /^[a-h]$/.test(label?.name ?? ''));
  if (isLatin)
    items.sort(
      (one, other) => (placeOf(one.label?.name ?? '') ?? 0) - (placeOf(other.label?.name ?? '') ?? 0),
    );
  return { items, end };
}

function adjacent(entries: readonly Entry[], start: number, fits: (entry: Entry, place: number) => unknown) {
  const items: Item[] = [];
  for (
    let entry = entries[start];
    entry && items.length < MOST_ITEMS;
    entry = entries[start + items.length]
  ) {
    if (!fits(entry, items.length)) break;
    items.push(itemOf(entry));
  }
  return { items, end: start + items.length };
}

export interface Place {
  /** The number of the question that is open, and the punctuation of that number. */
  readonly number: number | undefined;
  readonly form: string | undefined;
  /** The line above may be a question that has no options yet. */
  readonly isAfterStem: boolean;
  /** It is among a question's options or explanation. */
  readonly isWithin: boolean;
}

const isAnswered = (entries: readonly Entry[], end: number) => entries[end]?.caption?.role === 'answer';

/** Numbers label questions too, so they are options only where a question needs some. */
function numbered(entries: readonly Entry[], start: number, place: Place) {
  const first = entries[start] as Entry;
  const run = adjacent(entries, start, (entry, at) => {
    const label = numberingOf(entry);
    if (label?.value !== at + 1 || label.form !== first.label?.form) return false;
    const mayBeQuestion =
      at > (place.isWithin ? 0 : 1) && label.value === (place.number ?? -1) + 1 && label.form === place.form;
    const isSetApart =
      entry.line.gap > (entries[start + 1]?.line.gap ?? 0) || entry.line.indent < first.line.indent;
    const isAfterSteps =
      place.isWithin &&
      (entries[start + at + 1]?.label?.name === 'a' || /^\(?\p{L}([.)]|$)/u.test(bodyOf(entry).text));
    return !(
      mayBeQuestion &&
      (isSetApart ||
        isAfterSteps ||
        numberingOf(entries[start + at + 1])?.value === 1 ||
        endsAsQuestion(entry.line.text))
    );
  });
  if (run.items.every(({ line }) => endsAsQuestion(line.text))) return undefined;
  if (place.isWithin || (place.isAfterStem && place.number !== undefined)) return run;
  const above = entries[start - 1];
  const isAsked =
    above && (endsAsQuestion(above.line.text) || above.caption?.role === 'question') && run.items.length <= 6;
  return place.isAfterStem && (isAsked || isAnswered(entries, run.end) || hasMarks(run.items, 1))
    ? run
    : undefined;
}

const TRUTH_PAIR = /^([^\p{L}]{0,5}\p{L}+[*✓✔]?)(?: ?\/ ?|\s+)([^\p{L}]{0,5}\p{L}+[*✓✔]?)$/du;

/** "True / False" or "☒ True ☐ False", under a statement. */
function truthPair({ line }: Entry): Item[] | undefined {
  const found = line.text.length < 30 && line.gap === 0 ? TRUTH_PAIR.exec(line.text) : null;
  const [yes, no] = [found?.[1], found?.[2]].map((word) => truthOf(word?.replace(/\P{L}/gu, '') ?? ''));
  if (yes !== true || no !== false) return undefined;
  return found?.indices?.slice(1).map((range): Item => {
    const half: Line = sliceOf(line, range?.[0] ?? 0, range?.[1]);
    const [signs = ''] = /^\P{L}*/u.exec(half.text) ?? [];
    return { line: half, label: { name: '', family: 'bullet', form: '', signs, at: 0, end: signs.length } };
  });
}

const LONGEST_PLAIN_OPTION = 150;

/** Lines with no label are options if they stand under a question, or if the key is among them. */
function unlabelled(entries: readonly Entry[], start: number) {
  const above = entries[start - 1];
  const isAsked = above !== undefined && /[?？؟:：…]$|\.\.\.$|___/.test(above.line.text.slice(-200));
  if (
    !above ||
    !(
      isAsked ||
      numberingOf(above) ||
      ((above.line.gap > 0 || start === 1) && entries[start]?.line.gap === 0)
    ) ||
    !bodyOf(above).text
  )
    return undefined;
  const run = adjacent(entries, start, ({ line, ...entry }, at) => {
    const isPlain =
      isText({ line, ...entry }) && !line.role && !/options|other/.test(entry.caption?.role ?? '');
    return (
      isPlain &&
      line.text &&
      (at === 0 || line.gap === 0) &&
      line.text.length <= LONGEST_PLAIN_OPTION &&
      !/[?？؟:：]$/.test(line.text)
    );
  });
  const after = entries[run.end];
  const opensList = after?.label?.name && placeOf(asLatin(after.label.name)) === 0 && !numberingOf(after);
  if (opensList || run.items.length > QUIZ_LIMITS.options || run.items.slice(1).every(({ label }) => label))
    return undefined;
  const key = isAnswered(entries, run.end) ? bodyOf(after as Entry).text.toLowerCase() : undefined;
  const holdsKey = run.items.some(({ line }) => line.text.toLowerCase() === key);
  const isAnswerLess = key === undefined || key.length === 1;
  return holdsKey || hasMarks(run.items, isAsked ? 9 : 0) || (isAsked && isAnswerLess && run.items.length > 2)
    ? run
    : undefined;
}

function listOf(
  family: List['family'],
  form: string,
  run: Pick<List, 'items' | 'end'> | undefined,
): List | undefined {
  return run && run.items.length > 1 ? { family, form, ...run } : undefined;
}

export function listAt(entries: readonly Entry[], start: number, place: Place): List | undefined {
  const entry = entries[start] as Entry;
  const { label } = entry;
  if (label?.name) {
    const isFirst = label.name === 'i' || placeOf(label.name) === 0;
    if (!isFirst) return undefined;
    const run = label.family === 'digits' ? numbered(entries, start, place) : lettered(entries, start);
    return listOf(label.family, label.form, run);
  }
  const pair = place.isAfterStem ? truthPair(entry) : undefined;
  if (pair) return { family: 'plain', form: '', items: pair, end: start + 1 };
  const plain = place.isAfterStem ? listOf('plain', '', unlabelled(entries, start)) : undefined;
  if (plain || !label) return plain;
  const isBullet = (each: Entry, at: number) =>
    (each.label?.family === 'bullet' || /[[(]/.test(each.label?.signs ?? '')) &&
    (at < 2 || each.line.gap <= (entries[start + 1]?.line.gap ?? 0) || /\[/.test(each.label?.signs ?? ''));
  return listOf('bullet', '', adjacent(entries, start, isBullet));
}
