// Aiken: a question, options labelled "A." or "A)", and then "ANSWER: A".
import { quoted } from '../validity.ts';
import { type Attempt, choiceOf, type Harvest, remarkOnSameKey, take } from './harvest.ts';

const OPTION = /^([A-Z])[.)]\s+(.*)/i;
const ANSWER = /^ANSWER\s*:\s*(.*)/i;

export const isAiken = (text: string) => /^[ \t]*ANSWER *:/im.test(text) && /^[ \t]*[A-Z][.)]\s/im.test(text);

interface Open {
  readonly row: number;
  readonly lines: string[];
  readonly options: [letter: string, text: string][];
}

function closed({ lines, options }: Open, key: string): Attempt {
  const named = options.filter(([letter]) => letter === key.toUpperCase().replace(/[.)]$/, ''));
  if (!key) return 'it has no right answer';
  if (named.length !== 1)
    return `the key ${quoted(key)} names ${named.length ? 'more than one' : 'no'} option`;
  const texts = (some: Open['options']) => some.map(([, text]) => text);
  return { ...choiceOf(texts(options), texts(named)), text: lines.join('\n') };
}

const NO_ANSWER = 'it has no "ANSWER:" line';

export function readAiken(text: string, harvest: Harvest): void {
  let open: Open | undefined;
  const finish = (attempt: (open: Open) => Attempt) => {
    if (open) take(harvest, open.row, attempt(open));
    open = undefined;
  };
  for (const [index, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim();
    const [, key] = ANSWER.exec(line) ?? [];
    const [, letter, option = ''] = OPTION.exec(line) ?? [];
    if (!line) continue;
    if (open && key !== undefined) finish((question) => closed(question, key));
    else if (open && letter) open.options.push([letter.toUpperCase(), option]);
    else {
      if (open?.options.length) finish(() => NO_ANSWER);
      open ??= { row: index + 1, lines: [], options: [] };
      open.lines.push(line);
    }
  }
  finish(() => NO_ANSWER);
  remarkOnSameKey(harvest);
}
