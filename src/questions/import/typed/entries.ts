// Lines, cut so that each holds one thing, with what opens each.
import { joined, type Line, LONGEST_LINE, sliceOf } from '../markup/page.ts';
import { type Caption, captionIn, roleOf } from './captions.ts';
import { isNext, type Label, labelIn, NAME, type Numbering, nameOf, placeOf, TICKS } from './labels.ts';

export interface Entry {
  readonly line: Line;
  readonly label?: Label | Numbering | undefined;
  readonly caption?: Caption | undefined;
}

export const numberingOf = (entry: Entry | undefined) =>
  entry?.label && 'value' in entry.label ? entry.label : undefined;

/** What follows its label or caption. */
export const bodyOf = ({ line, label, caption }: Entry) => sliceOf(line, (caption ?? label)?.end ?? 0);

/** A space for the pupil's answer before the number, which the teacher's copy fills in. */
const ANSWER_SPACE =
  /^(?:_{1,20} ?(\p{L}{0,5}) ?_{0,20}|[(（] {0,9}(\p{Lu}?) {0,9}[)）]|([A-EFT]|True|False)(?=\s))\s*(?=\d{1,3}[.)．、]\D)/u;

function entryOf(line: Line): Entry {
  if (line.role === 'code') return { line };
  const [space, ...keys] = ANSWER_SPACE.exec(line.text) ?? [];
  if (space) {
    const key = keys.find(Boolean);
    const rest = { ...sliceOf(line, space.length), gap: line.gap };
    return entryOf(key ? { ...rest, text: `${rest.text}\t(${key})` } : rest);
  }
  const label = labelIn(line.text);
  if (label?.name) return { line, label };
  const caption = captionIn(line.text);
  const isKnown = caption && caption.role !== 'unknown' && !(label && /[[(]/.test(label.signs));
  return isKnown && !(label && !/[:：]/.test(line.text))
    ? { line, caption }
    : { line, label, caption: label ? undefined : caption };
}

const cutAt = (line: Line, places: readonly number[]) =>
  places.length === 0 ? [line] : [0, ...places].map((from, index) => sliceOf(line, from, places[index]));

/** Without the commas between options. */
const cutOptionsAt = (line: Line, places: readonly number[]) =>
  cutAt(line, places).map((part, index) =>
    index < places.length ? { ...part, text: part.text.replace(/ ?[,;，；|]$/, '') } : part,
  );

const INNER_CAPTION =
  /(?<=\S)(\s{1,40}[-–—|(（[✅→]? ?|[（【])((?:[\p{L}\p{M}]{1,20} ){0,2}?[\p{L}\p{M}]{1,20})\.? ?[:：】]/gu;

/** "Which? Answer: B", but not "Choose the right answer: which?". */
function cutAtCaptions(line: Line): Line[] {
  const { text } = line;
  if (!/[:：】]/.test(text)) return [line];
  const places: number[] = [];
  for (const { 0: whole, 1: before = '', 2: head = '', index } of text.matchAll(INNER_CAPTION)) {
    const words = head.split(' ');
    const start = words.findIndex(
      (word) => /answer|explanation/.test(roleOf(word)) || /^(đáp|giải)$/i.test(word),
    );
    if (start < 0 || !/answer|explanation/.test(roleOf(words.slice(start).join(' '))) || index < 3) continue;
    const value = text.slice(index + whole.length, index + whole.length + 200).trim();
    const isSetApart = start === 0 && (before !== ' ' || /[?.!_)？。]/.test(text.charAt(index - 1)));
    const isLabel = /^\(?\p{L}[).]{0,2}$/u.test(value) && /^\p{Lu}/u.test(words[start] ?? '');
    const isWithinCaption = places.length === 0 && index < (captionIn(text)?.end ?? 0);
    if ((isSetApart || isLabel) && value && !/[?？]$/.test(value) && !isWithinCaption)
      places.push(index + (start > 0 ? before.length + words.slice(0, start).join(' ').length : 0));
  }
  return cutAt(line, places).map((part, index) => {
    const isBracketed = index > 0 && /^[(（[].*[)）\]]$/.test(part.text);
    return isBracketed
      ? sliceOf(part, 1, part.text.length - 1)
      : sliceOf(part, index > 0 && /^[—|]/.test(part.text) ? 1 : 0);
  });
}

const INNER_LABEL = new RegExp(
  String.raw`(?:(?<=^|[\s；，])|(?<=[\p{sc=Han}?？。）：;])(?=[*(（]?[A-HＡ-Ｈ])|(?=[①-⑩（]))[*+${TICKS}]?([(（[]?)(${NAME})([)）\]]|[.．、](?!\p{L}\.)|(?<=[①-⑩])|(?<=\p{Lo}) ?-)`,
  'gu',
);

interface Inner {
  readonly at: number;
  readonly end: number;
  readonly name: string;
  readonly form: string;
}

function innerLabels(text: string): Inner[] {
  return [...text.matchAll(INNER_LABEL)].flatMap(
    ({ 0: whole, 1: open, 2: written = '', 3: close, index }) => {
      const name = nameOf(written);
      const isFit = placeOf(name) !== undefined && !(/\d/.test(name) && /[.．、]/.test(close ?? ''));
      const form = `${open}${close}${written === written.toLowerCase()}`;
      return isFit ? { at: index, end: index + whole.length, name, form } : [];
    },
  );
}

/** Labels that follow each other, each with some text. Columns set apart by tabs may come in any order. */
function chainFrom(first: Inner, labels: readonly Inner[], text: string): Inner[] {
  const chain = [first];
  let last = first;
  for (const label of labels) {
    if (label.at < last.end || label.form !== first.form || !text.slice(last.end, label.at).trim()) continue;
    const isColumn =
      /\t$| {3}$/.test(text.slice(Math.max(label.at - 3, 0), label.at)) && label.name > last.name;
    if (!isNext(last.name, label.name) && !isColumn) continue;
    chain.push(label);
    last = label;
  }
  return chain;
}

const MOST_INNER_LABELS = 40;

/** Options in one line, perhaps after their question. `next` is the label of the line below. */
function cutAtLabels({ line, label, caption }: Entry, next: Label | undefined): Line[] {
  const { text } = line;
  if (!/[).．、\]）①-⑩-]/.test(text.slice(label?.end))) return [line];
  const labels = /answer|explanation/.test(caption?.role ?? '')
    ? []
    : innerLabels(text).slice(0, MOST_INNER_LABELS);
  const [own] = labels;
  if (!own) return [line];
  const isOption = label?.name && own.at <= label.at;
  const ownChain = isOption ? chainFrom(own, labels, text) : [];
  if (ownChain.length > 1 && ownChain[1]?.name !== next?.name)
    return cutOptionsAt(
      line,
      ownChain.slice(1).map(({ at }) => at),
    );
  return label?.name && label.family !== 'digits'
    ? [line]
    : cutAfterQuestion({ line, label, caption }, labels, next);
}

function cutAfterQuestion(
  { line, label, caption }: Entry,
  labels: readonly Inner[],
  next: Label | undefined,
): Line[] {
  const { text } = line;
  const start = (caption?.role === 'question' ? caption : label)?.end ?? 0;
  const chain = labels
    .filter(({ name, at }) => placeOf(name) === 0 && name !== 'i' && at >= start)
    .map((first) => chainFrom(first, labels, text))
    .reduce((longest, each) => (each.length >= longest.length ? each : longest), []);
  const [first, second] = chain;
  const last = chain.at(-1);
  const letterBelow = next?.family !== 'digits' && next?.name;
  if (!first || !last || (letterBelow && placeOf(letterBelow) === 0)) return [line];
  const runsOn = letterBelow && isNext(last.name, letterBelow);
  const lead = text.slice(start, first.at).trim();
  // "1. a) 2. b) 3. c)" is a list of keys.
  const isFit =
    lead || caption
      ? second
      : chain.length > 2 && !/^\d+[.)]$/.test(text.slice(first.end, second?.at).trim());
  return isFit || runsOn ? cutOptionsAt(line, chain.map(({ at }) => at).filter(Boolean)) : [line];
}

const BARE_LABEL = /^(\*?)([A-H]) +(?=\S)/;

/** Exam papers leave their letters bare, so only the neighbouring lines tell "A dog" from option A. */
function withBareLabel(entry: Entry, index: number, entries: readonly Entry[]): Entry {
  const [whole, signs = '', letter = ''] = BARE_LABEL.exec(entry.line.text) ?? [];
  if (!whole || entry.label?.name || entry.line.role === 'code') return entry;
  const near = (step: number) =>
    BARE_LABEL.exec(entries[index + step]?.line.text ?? '')?.[2]?.toLowerCase() ?? '';
  const name = letter.toLowerCase();
  if (!isNext(name, near(1)) && !isNext(near(-1), name)) return entry;
  return {
    line: entry.line,
    label: { name, family: 'western', form: 'upper', signs, at: signs.length, end: whole.length },
  };
}

/** A row of numbers over a row of keys becomes a line for each key. */
function keysUnder(above: Line, below: Line | undefined): Line[] | undefined {
  if (!below || !/\d\s+\d+$/.test(above.text.slice(-20))) return undefined;
  const cellsOf = ({ text }: Line) => text.split(above.text.includes('\t') ? '\t' : /\s+/);
  const cells = cellsOf(above);
  const numbers = cells.slice(cells.findIndex((cell) => /^\d+$/.test(cell)));
  const keys = cellsOf(below).slice(-numbers.length);
  const areInOrder = numbers.every((number, place) => Number(number) === Number(numbers[0]) + place);
  if (!areInOrder || keys.length < numbers.length || cells.length - numbers.length > 2) return undefined;
  return keys.map((key, place) => ({ ...below, spans: [], text: `${numbers[place]}. ${key}` }));
}

/** The two halves of a row of a matching question, as in "1. cow    a. chick". */
function halvesOf(line: Line): [Line, Line] | undefined {
  const found = /(?<=\S\S.*\S)(?:\t| {3})\s*(?=\(?[\p{L}\d][.)] )/u.exec(line.text.slice(0, 500));
  if (!found) return undefined;
  const halves: [Line, Line] = [sliceOf(line, 0, found.index), sliceOf(line, found.index)];
  const [left, right] = halves.map((half) => entryOf(half).label?.family);
  const isOptions = innerLabels(halves[1].text).length > 1;
  return left && right && left !== right && !isOptions ? halves : undefined;
}

/** A label that stands alone, as when copied from a web page, belongs to the line below. */
function withTextBelow(line: Line, below: Line | undefined): Line[] | undefined {
  if (!below || !/^\(?[a-h][.)]$/i.test(line.text) || line.pictures.length > 0) return undefined;
  return labelIn(below.text)?.name || captionIn(below.text) ? undefined : [joined(line, ' ', below)];
}

/** Undoes what tables and columns did to the order of the lines. */
function inReadingOrder(lines: readonly Line[]): Line[] {
  const ordered: Line[] = [];
  const rightColumn: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [line, below] = [lines[index] as Line, lines[index + 1]];
    const halves = /\t| {3}/.test(line.text) ? halvesOf(line) : undefined;
    if (halves && (rightColumn.length > 0 || (below && halvesOf(below)))) {
      ordered.push(halves[0]);
      rightColumn.push(halves[1]);
      continue;
    }
    for (const right of rightColumn.splice(0)) ordered.push(right);
    const merged = keysUnder(line, below) ?? withTextBelow(line, below);
    if (merged) index++;
    for (const each of merged ?? [line]) ordered.push(each);
  }
  return [...ordered, ...rightColumn];
}

export function entriesOf(lines: readonly Line[]): Entry[] {
  const isCuttable = (line: Line) => line.role !== 'code' && line.text.length <= LONGEST_LINE;
  return inReadingOrder(lines)
    .flatMap((line) => (isCuttable(line) ? cutAtCaptions(line) : line))
    .map(entryOf)
    .flatMap((entry, index, entries) => {
      const parts = isCuttable(entry.line) ? cutAtLabels(entry, entries[index + 1]?.label) : [];
      return parts.length > 1 ? parts.map(entryOf) : entry;
    })
    .map(withBareLabel);
}
