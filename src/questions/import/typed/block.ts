// One question's lines, sorted into its parts.
import type { QuestionKind } from '../../question.ts';
import type { Line } from '../markup/page.ts';
import type { List } from './lists.ts';
import { optionOf } from './marks.ts';
import type { Choice } from './written-key.ts';

/** What stands under one title, such as "Part B: Matching". */
export interface Section {
  readonly kind?: QuestionKind | 'lacked' | undefined;
  /** Options that its questions share. */
  bank?: List | undefined;
}

export interface Block {
  readonly row: number;
  readonly section: Section;
  /** The last instruction above it, which stands in if it has no text of its own. */
  readonly lead: Line | undefined;
  number?: number | undefined;
  /** The punctuation or the word that goes with its number. */
  readonly form?: string | undefined;
  /** Its text and its lists, in order. The last list holds the options. */
  readonly parts: (Line | List)[];
  key?: string | undefined;
  /** From a list of keys. */
  listedKey?: string | undefined;
  readonly explanation: Line[];
}

export const isList = (part: Line | List) => 'items' in part;

export const lastList = ({ parts }: Block) => parts.findLast(isList);

export const choicesOf = (list: List | undefined): Choice[] =>
  (list?.items ?? []).map((item) => ({ name: item.label?.name ?? '', text: optionOf(item).body.text }));

export const firstText = ({ parts: [first] }: Block) => (first && !isList(first) ? first.text : '');
