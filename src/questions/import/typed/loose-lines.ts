// What a line with no label and no caption may be: a title, a form's field, chatter, or part of a question.

import type { Line } from '../markup/page.ts';
import { isPartTitle } from './captions.ts';
import { endsAsQuestion } from './lists.ts';

export const LONGEST_TITLE = 80;
const LONGEST_CHATTER = 400;
const PASSAGE =
  /\b(passage|read the (text|story)|(el|o) texto|le texte|den text|bacaan)\b|прочитайте текст|đoạn văn|阅读/i;

/** A chatbot's last words, which may end in a numbered list. */
const CLOSING_OFFER =
  /^\W{0,4}(would you like me|do you want me|let me know|if you(['’]d)? (like|want), I|I can also)/i;

/** Room to write in, or what a copied form puts under each question. */
export const isBlank = (text: string) =>
  /^([\s_.…*-]*|\d{1,2} (points?|pts?|marks?)|Mark only one oval\.?)$/.test(text);
export const isTitle = ({ text, role, pictures }: Line) =>
  !endsAsQuestion(text) && pictures.length === 0 && (role === 'heading' || isPartTitle(text));
const isFormField = ({ text }: Line) => /^[\p{L} ]{1,25}[:：] ?[_.…]{3}/u.test(text);
export const mayBeTitle = ({ text, role, pictures }: Line) =>
  role !== 'code' && pictures.length === 0 && text.length <= LONGEST_TITLE && !/[.?!。？؟]$/.test(text);

export function withoutClosingOffer(lines: readonly Line[]): readonly Line[] {
  const offer = lines.findLastIndex(({ text }) => CLOSING_OFFER.test(text));
  return offer > 0 && lines.length - offer < 8 && lines[offer]?.gap ? lines.slice(0, offer) : lines;
}

/** Of lines that are being dropped, the first that a question may have needed. */
export function neededAmong(lines: readonly Line[], isBetweenQuestions: boolean): Line | undefined {
  const length = lines.reduce((sum, { text }) => sum + text.length, 0);
  if (length > LONGEST_CHATTER / (isBetweenQuestions ? 2 : 1)) return lines[0];
  return lines.find(
    ({ text, pictures, role }) =>
      PASSAGE.test(text) ||
      (isBetweenQuestions && (pictures.length > 0 || role === 'code' || endsAsQuestion(text))),
  );
}

/** An unnumbered question is the last of the loose lines: its paragraph, with any picture or code. */
export function startOfStem(lines: readonly Line[], isFirst: boolean, followsExplanation: boolean): number {
  const isContext = (line: Line | undefined) => line && (line.role === 'code' || !line.text);
  let start = lines.findLastIndex((line) => line.gap > 0 && !isContext(line));
  if (start < 0)
    start = followsExplanation
      ? Math.max(
          lines.findLastIndex((line) => !isContext(line)),
          0,
        )
      : 0;
  if (isContext(lines[start - 1])) {
    while (isContext(lines[start - 1])) start--;
    if ((lines[start - 1]?.gap ?? 0) > 0) start--;
  }
  const isAside = (line: Line) =>
    isTitle(line) ||
    isFormField(line) ||
    (isFirst && mayBeTitle(line) && endsAsQuestion(lines.at(-1)?.text ?? ''));
  return start + lines.slice(start, -1).findLastIndex(isAside) + 1;
}
