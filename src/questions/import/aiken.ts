// Aiken: a question, options labelled "A." or "A)", and then "ANSWER: A".
import { quoted } from '../validity.ts';
import { type Attempt, choiceOf, type Harvest, remark, remarkOnSameKey, take } from './harvest.ts';
import { letterOfLabelled } from './keys.ts';

const OPTION = /^([A-Z])[.)]\s+(.*)/i;
/** With no space after its label, and yet not "A.D.". */
const TIGHT_OPTION = /^([A-Z])[.)](?![A-Z]\.)(.+)/;
const ANSWER = /^(?:CORRECT )?ANSWER\s*:\s*(.*)/i;
const EXPLANATION = /^(?:EXPLANATION|FEEDBACK)\s*:\s*(.*)/i;

export const isAiken = (text: string) =>
  /^[ \t]*(CORRECT )?ANSWER *:/im.test(text) && /^[ \t]*([A-Za-z][.)]\s|B[.)])/m.test(text);

interface Line {
  readonly row: number;
  readonly text: string;
  readonly isAfterGap: boolean;
}

interface Block {
  readonly stem: Line[];
  readonly options: { readonly letter: string; text: string }[];
  /** Lines after an option. What comes next tells whether they are the rest of it, or another question. */
  readonly loose: Line[];
  key?: string;
  explanation?: string;
}

const blockOf = (stem: Line[]): Block => ({ stem, options: [], loose: [] });

function optionIn(line: string, { options, loose }: Block): Block['options'][number] | undefined {
  const spaced = OPTION.exec(line);
  const [, letter, text = ''] = spaced ?? TIGHT_OPTION.exec(line) ?? [];
  const isNext =
    letter === String.fromCharCode('A'.charCodeAt(0) + options.length) ||
    (letter === 'A' && loose.length > 0);
  return letter && (spaced || isNext) ? { letter: letter.toUpperCase(), text } : undefined;
}

function joinLooseLines({ options, loose }: Block): void {
  const last = options.at(-1);
  if (last) last.text = [last.text, ...loose.splice(0).map(({ text }) => text)].join(' ');
}

/** Returns the block that the line begins, if it begins one. */
function addLine(block: Block, line: Line): Block | undefined {
  if (block.key !== undefined) {
    const [, explanation] = EXPLANATION.exec(line.text) ?? [];
    if (explanation === undefined) return blockOf([line]);
    block.explanation = explanation;
    return undefined;
  }
  const [, key] = ANSWER.exec(line.text) ?? [];
  const option = optionIn(line.text, block);
  if (key === undefined && !option) {
    (block.options.length > 0 ? block.loose : block.stem).push(line);
    return undefined;
  }
  const isAnother = block.loose.some(({ isAfterGap }) => (option ? option.letter === 'A' : isAfterGap));
  const next = isAnother ? blockOf(block.loose) : undefined;
  const owner = next ?? block;
  joinLooseLines(owner);
  if (option) owner.options.push(option);
  else owner.key = key ?? '';
  return next;
}

function* blocksIn(text: string): Generator<Block> {
  let block: Block | undefined;
  const lines = text.split('\n');
  for (const [index, untrimmed] of lines.entries()) {
    if (!untrimmed.trim()) continue;
    const line = { row: index + 1, text: untrimmed.trim(), isAfterGap: !lines[index - 1]?.trim() };
    const next: Block | undefined = block ? addLine(block, line) : blockOf([line]);
    if (block && next) yield block;
    block = next ?? block;
  }
  if (block) yield block;
}

function attemptOf({ stem, options, key, explanation }: Block): Attempt {
  if (key === undefined) return 'it has no "ANSWER:" line';
  if (!key) return 'it has no right answer';
  const labelled = (letter: string) => options.filter((option) => option.letter === letter.toUpperCase());
  const named = labelled(
    letterOfLabelled(key, (letter) => labelled(letter)[0]?.text) ?? key.replace(/[.)]$/, ''),
  );
  if (named.length !== 1)
    return `the key ${quoted(key)} names ${named.length ? 'more than one' : 'no'} option`;
  const texts = (some: readonly { text: string }[]) => some.map(({ text }) => text);
  return { ...choiceOf(texts(options), texts(named)), text: texts(stem).join('\n'), explanation };
}

export function readAiken(text: string, harvest: Harvest): void {
  for (const block of blocksIn(text)) {
    const row = block.stem[0]?.row ?? 0;
    take(harvest, row, attemptOf(block));
    if (block.stem.slice(1).some(({ isAfterGap }) => isAfterGap))
      remark(
        harvest,
        'the question has a blank line in it, so check that it does not begin with a heading',
        row,
      );
  }
  remarkOnSameKey(harvest);
}
