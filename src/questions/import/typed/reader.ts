// Questions as people type them, whether pasted, in Markdown or in Word.
import * as say from '../../../messages/compiled/codes/readers.ts';
import type { Claim, TextReader } from '../contract.ts';
import { type Harvest, remark, remarkOnSameKey } from '../harvest.ts';
import { pageOfText } from '../markup/markdown.ts';
import { type Line, richTextOf, sliceOf } from '../markup/page.ts';
import { noPictures, Parts, type PictureLoader } from '../parts.ts';
import { type TruthHabit, truthHabit } from '../sheet/truth.ts';
import { shareOf } from '../table.ts';
import { kindNamed, truthOf } from '../words.ts';
import { listAnswers, matchedLists, type Outcome, openAnswers, splitKey } from './answers.ts';
import { type Block, choicesOf, firstText, isList, lastList } from './block.ts';
import { outlineOf } from './blocks.ts';
import { asksFor } from './captions.ts';
import { endsAsQuestion } from './lists.ts';
import { hasMarks } from './marks.ts';
import { bareKey, placesOfNames } from './written-key.ts';

const keyOf = ({ key, listedKey }: Block) => key || listedKey || undefined;

const BRACKETED_KEY =
  /\t\((\p{L}{1,5})\)$|[(（[]\s{0,9}([A-HА-Д]{1,5})\s{0,9}[)）\]](?=[.。]?$)|（\s{0,9}([A-H]{1,5})\s{0,9}）|\t([A-H])$/u;
const TRAILING_TRUTH =
  /(?:\s?[(（[] ?([\p{L}√×✓✗]{1,12}) ?[)）\]]|(?:\t|\s[-–—→=:]\s|(?<=[.!?。])\s|\s_{2,20} ?)([\p{L}√×✓✗]{1,12})_{0,20})\.?$/u;

/** A key within the question's own text: "… ( B )", or "Ice floats. (True)". */
function liftKey(block: Block): void {
  const list = lastList(block);
  const at = block.parts.findLastIndex((part) => !isList(part) && part.text);
  const line = block.parts[at] as Line | undefined;
  if (!line || block.key || line.text.length > 2000 || (list && hasMarks(list.items, 9))) return;
  const found = (list || block.section.bank ? BRACKETED_KEY : TRAILING_TRUTH).exec(line.text);
  const key = found?.slice(1).find(Boolean) ?? '';
  const isSure =
    key.length > 1 || /[.!。]\s*$/.test(line.text.slice(0, found?.index)) || /^[\t（]/.test(found?.[0] ?? '');
  const choices = choicesOf(list ?? block.section.bank);
  if (
    !found ||
    (choices.length > 0
      ? !placesOfNames(key, choices) || block.listedKey
      : truthOf(key) === undefined || !isSure)
  )
    return;
  const rest = line.text.slice(found.index + found[0].length);
  block.parts[at] = {
    ...line,
    text:
      line.text.slice(0, found.index) +
      (rest.length > 1 || /^（[A-H\s]/.test(found[0]) ? '（ ）' : '') +
      rest,
  };
  block.key = key;
}

/** "Capital of Peru? Lima", or the answer on a line of its own. */
function textAfterQuestion({ parts }: Block): { stem: Line; key: string } | undefined {
  const [first, second, third] = parts as Line[];
  if (!first || (third && third.gap === 0)) return undefined;
  if (second && second.gap === 0 && second.text)
    return { stem: first, key: second.text.replace(/^[-–•*] /, '') };
  const [, asked, key] =
    /^(.{3,2000}(?:[?？؟]| =|___\.?(?= [(–—-])))\s*(?:[-–—:=]\s|→|->)?\s*([^?？؟_]{1,200})$/s.exec(
      first.text,
    ) ?? [];
  return asked && key && !/^\([^)]*\)[^.]/.test(key)
    ? { stem: sliceOf(first, 0, asked.length), key: key.replace(/^[([](.*)[)\]]$/, '$1') }
    : undefined;
}

const POINTS =
  /\s?[([]\d{1,2}(?:[.,]\d+)? ?(?:marks?|points?|pts?\.?|p\.?|punt\p{L}+|pont\p{L}+|punkte?|pkt\.?|puan|балл\p{L}*|điểm|分|点|점)[)\]]/giu;

/** Only where it is the file's habit: once, it may be a hint. */
function liftTextsAfter(blocks: readonly Block[], harvest: Harvest): void {
  const open = blocks.filter((block) => !lastList(block) && !keyOf(block));
  const isAnswer = (block: Block) => textAfterQuestion(block)?.key.replace(POINTS, '').trim();
  if (open.length < 2 || shareOf(open, isAnswer) < 0.7) return;
  for (const block of open.filter(isAnswer)) {
    const { stem, key } = textAfterQuestion(block) ?? {};
    if (stem) block.parts.splice(0, block.parts.length, stem);
    block.key = key;
  }
  remark(harvest, say.answersAfterQuestions);
}

/** Without the numbered instructions before question 1, and the pupils' copy before the teacher's. */
function questionsAmong(blocks: readonly Block[]): Block[] {
  // "Correct answers are starred", under a title, is no key.
  const isBare = (block: Block) => !lastList(block) && (!keyOf(block) || block.number === undefined);
  const first = blocks.findIndex(
    (block) => !isBare(block) || block.section.kind || /[?？]|___|\.{3}|…/.test(firstText(block)),
  );
  const asked = blocks.slice(blocks[first]?.number === 1 ? first : 0);
  const textOf = (block: Block) =>
    [firstText(block), ...choicesOf(lastList(block)).map(({ text }) => text)].join('\n');
  const isKeyed = (block: Block) => keyOf(block) || hasMarks(lastList(block)?.items ?? [], 9);
  const keyless = new Set(asked.filter((block) => !isKeyed(block)));
  const keyed = new Set(keyless.size > 0 ? asked.filter((block) => !keyless.has(block)).map(textOf) : []);
  return asked.filter((block) => !keyless.has(block) || !keyed.has(textOf(block)));
}

function stemOf(pieces: Block['parts'], parts: Parts): string {
  const lines = pieces.flatMap((piece) => (isList(piece) ? piece.items.map(({ line }) => line) : piece));
  return parts
    .stem(richTextOf(lines))
    .replace(POINTS, '')
    .replace(/^[?#] ?(?=\p{Lu})/u, '')
    .replace(/(?<=[?？.:])\s{1,9}[_.…]{4,200}$/, '')
    .trim();
}

function outcomeOf(block: Block, habit: TruthHabit, parts: Parts): Outcome & { text: string } {
  const key = keyOf(block);
  const lists = block.parts.filter(isList);
  const [other, own] = [lists.at(-2), lists.at(-1)];
  const matched = key && other && own && matchedLists(bareKey(key), other, own);
  if (matched) {
    const lead = block.parts.slice(0, block.parts.indexOf(other));
    const isColumnName = (piece: Block['parts'][number], at: number) =>
      at > 0 && !isList(piece) && piece.text.length < 40 && at === lead.length - 1;
    const text = stemOf(
      lead.filter((piece, at) => !isColumnName(piece, at)),
      parts,
    );
    if (placesOfNames(key, choicesOf(own)) === undefined || asksFor('matching', text))
      return { ...matched, text: text || (block.lead?.text ?? '') };
  }
  const ownText = stemOf(
    block.parts.filter((piece) => piece !== own),
    parts,
  );
  const text = ownText || (block.lead?.text ?? '');
  if (!ownText) parts.warn(say.textFromAbove);
  if (
    block.key &&
    block.listedKey &&
    bareKey(block.key)[0]?.toLowerCase() !== bareKey(block.listedKey)[0]?.toLowerCase()
  )
    parts.warn(say.keysDisagree);
  const list = own ?? block.section.bank;
  if (list) return { ...listAnswers({ text, key, parts }, list), text };
  const isTrueFalse =
    block.section.kind === 'trueFalse' ||
    kindNamed(text.split(/[:?]/, 1)[0]?.slice(0, 25) ?? '') === 'trueFalse';
  return { ...openAnswers({ text, key, parts }, habit, isTrueFalse), text };
}

export function readTyped(lines: readonly Line[], harvest: Harvest, load: PictureLoader = noPictures): void {
  const outline = outlineOf(lines);
  for (const block of outline.blocks) liftKey(block);
  const blocks = questionsAmong(outline.blocks);
  liftTextsAfter(blocks, harvest);
  const habit = truthHabit(
    blocks.flatMap((block) => (lastList(block) ? [] : splitKey(keyOf(block) ?? '')[0] || [])),
  );
  for (const block of blocks) {
    const parts = new Parts();
    const { whyKeyless, ...draft } = outcomeOf(block, habit, parts);
    const explanation = [draft.explanation, richTextOf(block.explanation).text].filter(Boolean).join('\n');
    parts.take(harvest, block.row, { ...draft, explanation }, load, whyKeyless);
  }
  for (const { row } of outline.dropped) remark(harvest, say.textLeftOut, row);
  if (outline.areKeysInDoubt) remark(harvest, say.keysUneven);
  remarkOnSameKey(harvest);
}

const SAMPLE_LENGTH = 20_000;
const SAMPLE_LINES = 300;

/** A sheet may hold lettered options too, but its lines are cut into cells. */
function isInCells(sample: string): boolean {
  const lines = sample.split('\n').filter((line) => line.trim());
  const isRow = (line: string) =>
    /[,;]"|"[,;]|\S[,;]\S.*[,;]\S/.test(line.slice(0, 1000)) ||
    (line.split('\t').length > 2 && !/^\s*\(?\w{1,3}[.)]/.test(line));
  return shareOf(lines, isRow) > 0.6;
}

/** It has a key, or options that could be nothing else. */
function isPlainQuestion(block: Block): boolean {
  const list = lastList(block);
  const text = firstText(block);
  if (!text && block.number === undefined) return false;
  if (keyOf(block) || (list && hasMarks(list.items, 1))) return true;
  return list !== undefined && list.family !== 'plain' && (list.family !== 'bullet' || endsAsQuestion(text));
}

const MOST_LINES_A_QUESTION = 30;

function sampleBlocks(lines: readonly Line[]): Block[] {
  const { blocks } = outlineOf(lines.slice(0, SAMPLE_LINES));
  for (const block of blocks) liftKey(block);
  return blocks;
}

/** Whether a table's cells hold whole questions with their own labels, so that it is only their layout. */
export function holdsTyped(lines: readonly Line[]): boolean {
  const blocks = sampleBlocks(lines);
  const isWhole = (block: Block) =>
    lastList(block)?.items.every(({ label, line }) => label && !line.text.includes('\t', label.end));
  const hasLoneKeys = shareOf(lines.slice(0, SAMPLE_LINES), ({ text }) => /^\p{L}$/u.test(text)) > 0.08;
  return blocks.length > 0 && shareOf(blocks, isWhole) > 0.5 && !hasLoneKeys;
}

function claim(text: string): Claim | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const lines = pageOfText(sample).lines.slice(0, SAMPLE_LINES);
  const blocks = sampleBlocks(lines);
  const count = blocks.filter(isPlainQuestion).length;
  if (count > 0 && count * MOST_LINES_A_QUESTION >= lines.length && !isInCells(sample)) return 'likely';
  const asked = blocks.filter((block) => /[?？؟]|___|\d = /.test(firstText(block)));
  return count > 0 || asked.length > 1 ? 'maybe' : undefined;
}

const readerOf = (format: 'text' | 'aiken', claims: TextReader['claim']): TextReader => ({
  claim: claims,
  read(text, harvest) {
    readTyped(pageOfText(text).lines, harvest);
    return { format };
  },
});

export const TYPED = readerOf('text', claim);

/** Aiken is typed questions of one strict shape, and is reported under its own name. */
export const AIKEN = readerOf('aiken', (text) =>
  /^[ \t]{0,99}(CORRECT )?ANSWER *:/im.test(text) && /^[ \t]{0,99}([A-Za-z][.)]\s|B[.)])/m.test(text)
    ? 'likely'
    : undefined,
);
