// Groups lines into questions. What belongs to none, such as a title or a chatbot's greeting, is dropped.

import { joined, type Line } from '../markup/page.ts';
import { kindNamed } from '../words.ts';
import { type Block, choicesOf, isList, lastList, type Section } from './block.ts';
import { isKeyTitle } from './captions.ts';
import { bodyOf, type Entry, entriesOf, numberingOf } from './entries.ts';
import { KeyList } from './key-list.ts';
import { placeOf } from './labels.ts';
import { endsAsQuestion, type List, listAt, type Place } from './lists.ts';
import { withLoneKeysCaptioned } from './lone-keys.ts';
import {
  isBlank,
  isTitle,
  LONGEST_TITLE,
  mayBeTitle,
  neededAmong,
  startOfStem,
  withoutClosingOffer,
} from './loose-lines.ts';
import { named, placesOfNames } from './written-key.ts';

export interface Outline {
  readonly blocks: Block[];
  /** Dropped lines that a question may have needed. */
  readonly dropped: Line[];
  readonly areKeysInDoubt: boolean;
}

/** "II." right under "I." numbers a question's statements, and is no part's title. */
const isStatement = ({ label, line }: Entry, above: Entry | undefined) =>
  label?.family === 'roman' &&
  line.gap === 0 &&
  /(^|\s)[IVX]{1,4}[.)] /.test(above?.line.text.slice(0, 200) ?? '');

/** As the "Answer" that is clicked to unfold "Answer: B". */
const isOverAnswerLine = ({ line, label }: Entry, next: Entry | undefined) =>
  !label &&
  next?.caption?.role === 'answer' &&
  !line.text.includes(' ') &&
  /^\p{L}$/u.test(bodyOf(next).text) &&
  isKeyTitle(line.text);

class Grouper {
  readonly blocks: Block[] = [];
  readonly dropped: Line[] = [];
  readonly keys = new KeyList();
  readonly #entries: readonly Entry[];
  readonly #opensAtQuestionMarks: boolean;
  #block: Block | undefined;
  #phase: 'stem' | 'options' | 'key' | 'explanation' | 'closed' = 'closed';
  #section: Section = {};
  #lead: Line | undefined;
  /** Lines whose owner is told by what comes after them. */
  #loose: Line[] = [];

  constructor(entries: readonly Entry[], opensAtQuestionMarks: boolean) {
    this.#entries = entries;
    this.#opensAtQuestionMarks = opensAtQuestionMarks;
    for (let index = 0; index < entries.length; ) index = this.#step(index);
    this.#settle(this.#loose.splice(0), true);
  }

  /** The question that is being read, if one is. */
  get #current(): Block | undefined {
    return this.#phase === 'closed' ? undefined : this.#block;
  }

  get #place(): Place {
    const isOpen =
      this.#phase !== 'closed' &&
      this.#loose.length < 5 &&
      this.#loose.every((line) => line.gap === 0 && !isTitle(line));
    return {
      number: this.#phase === 'stem' ? this.#block?.number : isOpen ? this.#block?.number : undefined,
      form: this.#block?.form,
      isAfterStem:
        this.#phase === 'stem' || (this.#loose.length > 0 && !(isOpen && this.#block?.number !== undefined)),
      isWithin:
        isOpen &&
        this.#phase !== 'stem' &&
        (this.#loose.length === 0 || /[:：]$/.test(this.#loose.at(-1)?.text ?? '')),
    };
  }

  /** Returns the index of the next entry to read. */
  #step(index: number): number {
    const entries = this.#entries;
    const entry = entries[index] as Entry;
    if (this.#addPair(entry.line)) return index + 1;
    const place = this.#place;
    const list = listAt(entries, index, place);
    const isOptions =
      list &&
      this.#phase === 'stem' &&
      !list.items.every(({ line }) => /^\d+\W+(\p{L}|true|false)$/iu.test(line.text));
    const hasOptions = () => {
      const next = entries[index + 1];
      return (
        next?.label?.family === 'western' &&
        next.label.signs === '' &&
        endsAsQuestion(entry.line.text) &&
        !!listAt(entries, index + 1, place)
      );
    };
    const end = isOptions ? undefined : this.keys.take(entries, index, hasOptions);
    if (end !== undefined) {
      this.#settle(this.#loose.splice(0), true);
      this.#block = this.keys.current;
      this.#phase = this.#block ? 'key' : 'closed';
      return end;
    }
    if (list) {
      this.#addList(list);
      return list.end;
    }
    if (!this.#addOpening(entry, index) && !this.#addCaptioned(entry, index)) this.#addText(entry, index);
    return index + 1;
  }

  /** A matching question's key may have a line for each pair. */
  #addPair({ text }: Line): boolean {
    const block = this.#block;
    const isPair =
      this.#phase === 'key' && /^[-•* ]{0,2}[\p{L}\d][.)]? ?(?:->|[-–—→:=])? ?[\p{L}\d][,;]?$/u.test(text);
    if (
      !block ||
      !isPair ||
      this.keys.isOpen ||
      this.#loose.length > 0 ||
      block.parts.filter(isList).length < 2
    )
      return false;
    if (block.key !== '' && !block.key?.endsWith(',')) return false;
    block.key += ` ${text},`;
    return true;
  }

  #open(row: number, parts: Line[], number?: number, form?: string): Block {
    const block = { row, section: this.#section, lead: this.#lead, number, form, parts, explanation: [] };
    this.blocks.push(block);
    this.keys.add(block);
    this.#block = block;
    this.#phase = 'stem';
    return block;
  }

  /** Gives the last question the lines that hang on to it, and drops the others. */
  #settle(lines: readonly Line[], isAtEnd = false): void {
    const block = this.#current;
    const isAwaited = this.#phase === 'explanation' && !block?.explanation.some(({ text }) => text);
    const stop = lines.findIndex(
      (line, at) =>
        isTitle(line) ||
        (line.gap > 0 && line.role !== 'code' && !(isAwaited && at === 0)) ||
        this.#kindOf(line),
    );
    const count = block ? (stop < 0 ? lines.length : stop) : 0;
    const left = block ? lines.slice(0, count).filter((line) => !this.#attach(block, line)) : [];
    const rest = [...left, ...lines.slice(count)];
    for (const line of rest) {
      const kind =
        this.#kindOf(line) ??
        (line.text.length <= LONGEST_TITLE && isTitle(line) ? kindNamed(line.text) : undefined);
      if (kind || isTitle(line)) this.#section = { kind };
    }
    this.#lead = rest.at(-1) ?? this.#lead;
    const needed = !isAtEnd && neededAmong(rest, this.blocks.length > 0);
    if (needed) this.dropped.push(needed);
  }

  /** Of a line such as "True or false", which names what follows. */
  #kindOf(line: Line) {
    const isShort =
      line.text.length <= 40 && line.text.split(' ').length <= 5 && !/[?？.。]$/.test(line.text);
    return isShort && (line.gap > 0 || line.spans.length > 0 || !this.#block) && line.role !== 'code'
      ? kindNamed(line.text)
      : undefined;
  }

  #attach(block: Block, line: Line): boolean {
    const list = lastList(block);
    if (this.#phase !== 'options' || !list) return block.explanation.push(line) > 0;
    if (block.key === undefined && placesOfNames(line.text, choicesOf(list))) block.key = line.text;
    else if (!line.text) block.parts.unshift(line);
    else if (/^\p{Ll}/u.test(line.text) || line.indent > 0 || line.role === 'code')
      this.#wrap(block, list, [line]);
    else return false;
    return true;
  }

  #wrap(block: Block, list: List, lines: readonly Line[]): void {
    const items = list.items.map((item, place) =>
      place < list.items.length - 1
        ? item
        : { ...item, line: lines.reduce((whole, more) => joined(whole, ' ', more), item.line) },
    );
    block.parts[block.parts.lastIndexOf(list)] = { ...list, items };
  }

  #openFromLoose(): Block | undefined {
    const lines = this.#loose.splice(0);
    const start = startOfStem(lines, this.blocks.length === 0, this.#phase === 'explanation');
    const before = lines[start - 1];
    const isParagraph =
      before && this.blocks.length > 0 && before.gap > 0 && !mayBeTitle(before) && !isTitle(before);
    if (isParagraph) this.dropped.push(before);
    this.#settle(lines.slice(0, start));
    const stem = lines.slice(start);
    return stem[0] && this.#open(stem[0].row, stem);
  }

  #isWithinExplanation(block: Block, list: List): boolean {
    const last = this.#loose.at(-1);
    const isIntroduced = !last || (block.number !== undefined && /[:：]$/.test(last.text));
    const isPlainBullets = list.family === 'bullet' && !/\[/.test(list.items[0]?.label?.signs ?? '');
    return isIntroduced && (this.#phase === 'key' || this.#phase === 'explanation' || isPlainBullets);
  }

  /** As the other column of a matching question is. */
  #isSecondList(block: Block, list: List): boolean {
    const earlier = lastList(block);
    const isOtherKind =
      earlier !== undefined && (earlier.family !== list.family || earlier.form !== list.form);
    return this.#phase === 'options' && isOtherKind && block.parts.length < 100 && this.#loose.length < 5;
  }

  /** Options that the numbered questions below it share. */
  #isBank(list: List): boolean {
    const last = this.#loose.at(-1);
    if (
      !last ||
      last.role === 'heading' ||
      list.family !== 'western' ||
      !numberingOf(this.#entries[list.end])
    )
      return false;
    return (
      isTitle(last) ||
      this.#section.kind === 'matching' ||
      this.#loose.some((line) => this.#kindOf(line) === 'matching')
    );
  }

  #addList(list: List): void {
    const block = this.#current;
    const followsKey = this.#phase === 'key' && !this.keys.isOpen && this.#loose.length === 0;
    if (block && (this.#phase === 'stem' || (followsKey && !lastList(block))))
      this.#addOptions(block, [], list);
    else if (block && this.#isWithinExplanation(block, list)) {
      for (const line of [...this.#loose.splice(0), ...list.items.map(({ line }) => line)])
        block.explanation.push(line);
      this.#phase = 'explanation';
    } else if (block && this.#isSecondList(block, list)) this.#addOptions(block, this.#loose.splice(0), list);
    else if (this.#isBank(list)) {
      this.#settle(this.#loose.splice(0));
      this.#section.bank = list;
      this.#phase = 'closed';
    } else
      this.#addOptions(
        this.#loose.length > 0 ? this.#openFromLoose() : this.#open(list.items[0]?.line.row ?? 0, []),
        [],
        list,
      );
  }

  #addOptions(block: Block | undefined, lead: readonly Line[], list: List): void {
    block?.parts.push(...lead, list);
    if (this.#section.kind === 'matching' && list.family === 'western') this.#section.bank ??= list;
    this.#phase = 'options';
  }

  #isNumberOfQuestion(entry: Entry, index: number): boolean {
    const { value = 0, form } = numberingOf(entry) ?? {};
    const block = this.#block;
    const isNext = value === (block?.number ?? 0) + 1;
    if (form === 'bare') {
      const isAsked = endsAsQuestion(entry.line.text) || this.#entries[index + 1]?.label?.name !== undefined;
      return isNext && (block?.form === 'bare' || (isAsked && !block));
    }
    const isMidSentence = this.#phase === 'stem' && entry.line.gap === 0 && block?.number !== undefined;
    return (
      !isMidSentence ||
      isNext ||
      value === block.number ||
      (form === block.form && value < (block.number ?? 0) + 10)
    );
  }

  #addOpening(entry: Entry, index: number): boolean {
    const { caption, line } = entry;
    const numbering = numberingOf(entry);
    const isCaptioned = caption?.role === 'question';
    const isAsked = this.#opensAtQuestionMarks && /[?？؟]/.test(line.text);
    if (!(isCaptioned || isAsked || (numbering && this.#isNumberOfQuestion(entry, index)))) return false;
    const body = isCaptioned || numbering ? bodyOf(entry) : line;
    const block = this.#block;
    // "Question:" under "Question 3".
    if (
      isCaptioned &&
      caption.number === undefined &&
      this.#phase === 'stem' &&
      block?.number !== undefined
    ) {
      block.parts.splice(
        0,
        block.parts.filter((part) => !isList(part) && mayBeTitle(part)).length === block.parts.length ? 1 : 0,
      );
      block.parts.push(body);
      return true;
    }
    this.#settle(this.#loose.splice(0));
    const inner = entriesOf([body])[0];
    const text = numbering && inner?.caption?.role === 'question' ? bodyOf(inner) : body;
    this.#open(line.row, [text], numbering?.value ?? caption?.number, numbering?.form ?? caption?.word);
    return true;
  }

  #addKey(key: Line, index: number): boolean {
    let block = this.#current;
    const list = block && lastList(block);
    const loose = this.#loose;
    const fits = list && block?.key === undefined && named(key.text, choicesOf(list));
    const isWrapped = loose.every(({ gap, text }) => gap === 0 && !endsAsQuestion(text));
    if (
      loose.length > 0 &&
      block &&
      list &&
      this.#phase === 'options' &&
      (isWrapped || (fits && block.number !== undefined))
    ) {
      if (isWrapped) this.#wrap(block, list, loose.splice(0));
      else block.parts.push(...loose.splice(0, 50));
    } else if (loose.length > 0) block = this.#openFromLoose();
    else if (block?.key) {
      // A worked solution may come before the answer line.
      if (named(block.key, choicesOf(list)) || !named(key.text, choicesOf(list))) return false;
      block.explanation.push({ ...key, text: block.key });
    }
    if (!block) return false;
    const next = this.#entries[index + 1];
    if (!key.text && next?.label?.name && !list && listAt(this.#entries, index + 1, this.#place)) return true;
    block.key = key.text;
    this.#phase = 'key';
    return true;
  }

  #roleOf({ caption, label, line }: Entry, body: Line) {
    const block = this.#block;
    const list = block && this.#phase !== 'stem' ? lastList(block) : undefined;
    // "A:" under "Q:".
    if (label && /^[AО]:/.test(line.text) && !list) return 'answer';
    if (label?.name === 'a' && block?.form === 'Q' && this.#phase === 'stem') return 'answer';
    const isLabel = () => /^\(?\p{L}[).]?$/u.test(body.text) && placesOfNames(body.text, choicesOf(list));
    if (caption?.role === 'unknown' && this.#phase === 'options' && this.#loose.length === 0 && isLabel())
      return 'answer';
    if (
      label &&
      /^[✅✔✓]/.test(label.signs) &&
      !isKeyTitle(line.text) &&
      this.#phase !== 'closed' &&
      this.#loose.length === 0
    )
      return 'answer';
    const isRepeated =
      label?.name && this.#phase === 'options' && named(line.text, choicesOf(list))?.rest === '';
    return isRepeated ? 'answer' : caption?.role;
  }

  /** Whether a caption such as "Answer:" is a title over a list of keys, an instruction, or part of a question. */
  #onlyLooksLikeAnswer(entry: Entry, body: Line, next: Entry | undefined): boolean {
    const isTitleOfKeys =
      !body.text && numberingOf(next)?.value === 1 && (this.#current?.parts.filter(isList).length ?? 0) < 2;
    // As in "Choose the right answer: …".
    const isInstruction =
      (entry.caption?.word.split(' ').length ?? 0) > 2 &&
      placeOf(next?.label?.name ?? '') === 0 &&
      !numberingOf(next);
    return isTitleOfKeys || isInstruction || (this.#phase !== 'options' && endsAsQuestion(body.text));
  }

  /** Such as "Points: 2" or "Level: easy". */
  #isAside({ line }: Entry, { text }: Line): boolean {
    const block = this.#current;
    if (!block || text.length > 40 || endsAsQuestion(text)) return false;
    const isBeforeStem = block.parts.length === 1 && !(block.parts[0] as Line).text;
    return this.#phase !== 'stem' || (line.gap > 0 && text.length < 10) || /^\d*$/.test(text) || isBeforeStem;
  }

  #addExplanation(body: Line, next: Entry | undefined): boolean {
    const block = this.#current;
    if (!block || (this.#phase === 'stem' && next?.label?.name === 'a')) return false;
    this.#settle(this.#loose.splice(0));
    block.explanation.push(body);
    this.#phase = 'explanation';
    return true;
  }

  #addCaptioned(entry: Entry, index: number): boolean {
    const body = bodyOf(entry);
    const next = this.#entries[index + 1];
    const role = this.#roleOf(entry, body);
    if (role === 'explanation') return this.#addExplanation(body, next);
    if (role === 'options') return !body.text && entry.line.text.split(' ').length <= 2;
    if (role === 'other') return this.#isAside(entry, body);
    if (role !== 'answer' || this.#onlyLooksLikeAnswer(entry, body, next)) return false;
    if (body.text && isBlank(body.text)) return true;
    const key = entry.label?.name && !/^[AО][:.]/.test(entry.line.text) ? entry.line : body;
    return this.#addKey(key, index) || (Boolean(this.#current?.key) && this.#addExplanation(body, next));
  }

  /** A line such as "Answer", with this question's key on the next. */
  #isOverOwnKey({ text }: Line, next: Entry | undefined): boolean {
    const below = next?.line.text ?? '';
    const isHabit = this.blocks.length === 1 || this.blocks[0]?.key;
    if (!this.#block || this.#phase !== 'options' || !isHabit || /^\W{0,3}(\p{L}{0,9} ?)\d|\t/u.test(below))
      return false;
    return isKeyTitle(text) && named(below, choicesOf(lastList(this.#block))) !== undefined;
  }

  #addText(entry: Entry, index: number): void {
    const block = this.#block;
    const next = this.#entries[index + 1];
    const isPartLetter = entry.label?.form === 'upper' && numberingOf(next)?.value === 1;
    const line = isPartLetter ? { ...entry.line, role: 'heading' as const } : entry.line;
    if (block?.key === '' && this.#phase === 'key' && this.#loose.length === 0) {
      block.key = line.text;
      return;
    }
    const isOverOptions =
      numberingOf(this.#entries[index + 2])?.value !== 1 &&
      next?.label &&
      next.label.family !== 'digits' &&
      !/^\W{0,3}(\d|\w\W?$)/.test(next.line.text);
    const isStarted = this.#phase !== 'stem' || block?.parts.some((part) => isList(part) || part.text);
    const mayEnd =
      isStarted && !isOverOptions && line.role !== 'code' && !isStatement(entry, this.#entries[index - 1]);
    if (this.#isOverOwnKey(line, next)) {
      this.#addKey({ ...line, text: '' }, index);
      return;
    }
    const isOverKeys = mayEnd && this.keys.noteTitle(entry, next);
    if (isOverKeys || (this.#phase === 'stem' && mayEnd && (isTitle(line) || this.#kindOf(line)))) {
      this.#settle(this.#loose.splice(0), true);
      this.#phase = 'closed';
    }
    if (this.#phase === 'stem') block?.parts.push(line);
    else if (!isOverKeys) this.#loose.push(line);
  }
}

export function outlineOf(lines: readonly Line[]): Outline {
  const filled = lines.filter(
    ({ text, pictures, hasLostPart }) => !isBlank(text) || pictures.length > 0 || hasLostPart,
  );
  const entries = entriesOf(withLoneKeysCaptioned(withoutClosingOffer(filled))).filter(
    (entry, index, all) => !isOverAnswerLine(entry, all[index + 1]),
  );
  const usual = new Grouper(entries, false);
  const { blocks, dropped, keys } = usual.blocks.length > 0 ? usual : new Grouper(entries, true);
  return { blocks, dropped, areKeysInDoubt: keys.isInDoubt || keys.isUneven };
}
