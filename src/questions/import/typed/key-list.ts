// A list of keys after the questions, or after each part of them.

import { withPlainDigits } from '../../numbers.ts';
import { truthOf } from '../words.ts';
import { type Block, choicesOf, firstText, isList, lastList } from './block.ts';
import { captionIn, isKeyTitle } from './captions.ts';
import { bodyOf, type Entry, numberingOf } from './entries.ts';
import { endsAsQuestion } from './lists.ts';
import { bareKey, named, placesOfNames } from './written-key.ts';

interface Key {
  readonly number: number;
  readonly text: string;
}

const SHORT_KEY =
  /(?:Q|Câu ?)?(\d{1,4})\s?[-–.):=．、]{0,2}\s*\(?([\p{L}①-⑩]{1,5}(?:, ?\p{Lu}(?![\p{L}\d]))*)[).]{0,2}[\s,;|，；、/]*/guy;
const RANGE = /(\d{1,4}) ?[-–~—] ?(\d{1,4})[.:：、]?\s*((?:[A-H] ?)+)[\s,;]*/gy;

/** Nothing, unless the pattern accounts for the whole text. */
function covering(text: string, pattern: RegExp): RegExpExecArray[] {
  const found = [...text.matchAll(pattern)];
  return found.reduce((length, [whole]) => length + whole.length, 0) === text.length ? found : [];
}

/** "1. B  2. Paris  3. A": each number is the next one, and is punctuated as the first is. */
function inSequence(number: number, text: string, mark: string): Key[] {
  const keys: Key[] = [];
  let from = 0;
  for (const { 0: whole, 1: digits, 2: own, index } of text.matchAll(
    /(?:[,;|] ?|\s)(\d{1,4})( ?[-–.):]|\t)/g,
  )) {
    const isNext = Number(digits) === number + keys.length + 1 && own?.trim() === mark && index > from;
    if (!isNext || (index - from > 40 && whole[0] !== '\t')) continue;
    keys.push({ number: number + keys.length, text: text.slice(from, index).trim() });
    from = index + whole.length;
  }
  return [...keys, { number: number + keys.length, text: text.slice(from).trim() }];
}

function keysIn(written: string): Key[] {
  const text = written.replace(/^[-•*] /, '').replace(/[^\P{Nd}0-9]+/gu, withPlainDigits);
  const ranges = covering(text, RANGE).flatMap(([, from, to, letters = '']) => {
    const keys = [...letters.replaceAll(' ', '')];
    return keys.length === Number(to) - Number(from) + 1
      ? keys.map((key, at) => ({ number: Number(from) + at, text: key }))
      : [];
  });
  if (ranges.length > 0) return ranges;
  const short = covering(text, SHORT_KEY).map(([, number, key = '']) => ({
    number: Number(number),
    text: key,
  }));
  if (short.length > 0) return short;
  const [head, number, mark = ''] = /^\(?(\d{1,4})( ?[-–—.):=．、→]|\s)\s*/.exec(text) ?? [];
  return head ? inSequence(Number(number), text.slice(head.length), mark.trim()) : [];
}

function keysOf(entry: Entry): Key[] {
  const { caption, line } = entry;
  const body = bodyOf(entry).text;
  if (caption?.number !== undefined)
    return keysIn(
      `${caption.number}. ${body.replace(/(?<=[\s,;])\p{L}{1,9} ?(?=\d+[.:])/gu, (word) => (word.trim() === caption.word ? '' : word))}`,
    );
  return keysIn(caption?.role === 'answer' ? body : line.text);
}

const withoutCaption = (text: string) => {
  const caption = captionIn(text);
  return caption?.role === 'answer' ? text.slice(caption.end) : text;
};

export class KeyList {
  /** The questions that no list has reached yet, by their numbers. */
  readonly #waiting = new Map<number, Block[]>();
  readonly #all: Block[] = [];
  #isTitled = false;
  #isOpen = false;
  #last = 0;
  /** The numbers of the keys and of the questions do not agree. */
  isInDoubt = false;
  /** The question that the last key was for. */
  current: Block | undefined;

  get isOpen(): boolean {
    return this.#isOpen;
  }

  add(block: Block): void {
    // Counting one that has no number among those that do would hand each later key to the wrong question.
    const number = block.number ?? (this.#all.at(-1)?.number === undefined ? this.#all.length + 1 : 0);
    const waiting = this.#waiting.get(number) ?? [];
    waiting.push(block);
    this.#waiting.set(number, waiting);
    this.#all.push(block);
    this.#isOpen = false;
    this.#isTitled = false;
  }

  /** Returns whether the line is a title of keys. */
  noteTitle({ line }: Entry, next: Entry | undefined): boolean {
    const isSetApart =
      line.gap > 0 || line.role === 'heading' || /^\W{0,3}1\D|\t/.test(next?.line.text ?? '');
    const isTitle = this.#all.length > 0 && isSetApart && isKeyTitle(line.text);
    this.#isTitled ||= isTitle;
    return isTitle;
  }

  /** Where the parts are numbered apart, the keys may be numbered right through. */
  #blockFor(number: number): Block | undefined {
    const byPlace = this.#isOpen && number === this.#last + 1 ? this.#all[number - 1] : undefined;
    return this.#waiting.get(number)?.[0] ?? (byPlace?.listedKey === undefined ? byPlace : undefined);
  }

  /** A list begins only with what is plainly a key, since a new part may begin at 1 too. */
  #opens({ number, text }: Key, isTitled: boolean): boolean {
    const block = this.#blockFor(number);
    if (!block) return false;
    const key = bareKey(withoutCaption(text));
    const choices = choicesOf(lastList(block));
    const isRepeated = key === firstText(block);
    if (isTitled && (choices.length === 0 || isRepeated || !key))
      return isRepeated || !(endsAsQuestion(key) || key.includes('___'));
    if (block.key && !isTitled) return false;
    if (choices.length === 0) return truthOf(key) !== undefined;
    if (isTitled)
      return named(key, choices) !== undefined || key.length < 3 || /^\w ?[-–→] ?\w[,;]/.test(key);
    return (
      placesOfNames(key, choices) !== undefined ||
      (/^\(?\p{L}[.)] /u.test(key) &&
        named(key, choices)?.isInDoubt === undefined &&
        named(key, choices) !== undefined)
    );
  }

  /** "B, A, C", with no numbers. */
  #bareKeys(entries: readonly Entry[], index: number): { keys: Key[]; end: number } {
    const texts: string[] = [];
    let end = index;
    for (let entry = entries[end]; entry && texts.length <= this.#all.length; entry = entries[++end]) {
      const marks = (entry.caption ? bodyOf(entry) : entry.line).text.split(/[\s,;.)–-]+/).filter(Boolean);
      if (marks.length === 0 || marks.some((mark) => !/^\p{L}$/u.test(mark))) break;
      for (const mark of marks) texts.push(mark);
    }
    const isWhole = texts.length === this.#all.length && texts.length > 1;
    return {
      keys: isWhole
        ? texts.map((text, place) => ({ number: this.#all[place]?.number ?? place + 1, text }))
        : [],
      end,
    };
  }

  /** Numbered instructions may come before question 1, and a letter is no key to those. */
  #passInstructions({ number, text }: Key): void {
    const [first, second] = this.#waiting.get(number) ?? [];
    if (!first || !second || first !== this.#all[0] || lastList(first) || first.section.kind) return;
    if (!placesOfNames(bareKey(text), choicesOf(lastList(second)))) return;
    for (const block of this.#all.splice(0, this.#all.indexOf(second)))
      this.#waiting.get(block.number ?? 0)?.shift();
  }

  #give({ number, text }: Key): void {
    const block = this.#blockFor(number);
    this.isInDoubt ||= !block;
    this.#waiting.get(number)?.shift();
    this.#last = number;
    this.#isOpen = true;
    this.current = block;
    if (block) block.listedKey = text === firstText(block) ? '' : withoutCaption(text);
  }

  /** "Answer: 1-b, 2-a" under a question that has two lists is that question's own key. */
  #isOwnKey({ caption }: Entry, count: number): boolean {
    if (caption?.role !== 'answer' || caption.number !== undefined) return false;
    return count < 2 || this.#all.length < 2 || (this.#all.at(-1)?.parts.filter(isList).length ?? 0) > 1;
  }

  /** Returns the index of the entry after the keys, if there are any at `index`. */
  take(entries: readonly Entry[], index: number, isQuestion: () => boolean): number | undefined {
    const entry = entries[index] as Entry;
    const isCaptioned = entry.caption?.role === 'answer';
    const isFirstKeyless = this.#all[0]?.key === undefined;
    const mayBeBare =
      !this.#isOpen && isFirstKeyless && (this.#isTitled || (isCaptioned && entry.line.gap > 0));
    const bare = mayBeBare && !numberingOf(entry) ? this.#bareKeys(entries, index) : undefined;
    const keys = bare?.keys.length ? bare.keys : keysOf(entry);
    const [first] = keys;
    if (!first || (!bare?.keys.length && this.#isOwnKey(entry, keys.length))) return undefined;
    if (!this.#isOpen) this.#passInstructions(first);
    const isNext = this.#isOpen && (this.#blockFor(first.number) || first.text.length < 3);
    if (!(isNext || this.#opens(first, this.#isTitled || isCaptioned)) || isQuestion()) return undefined;
    for (const key of keys) this.#give(key);
    return bare?.keys.length ? bare.end : index + 1;
  }

  /** Once all is read: some questions got a key from a list, and others whose place it depends on did not. */
  get isUneven(): boolean {
    const listed = this.#all.filter(({ listedKey }) => listedKey !== undefined);
    const numbers = new Set(listed.map(({ number }) => number));
    return this.#all.some(
      ({ listedKey, number, key }) => listedKey === undefined && key === undefined && numbers.has(number),
    );
  }
}
