// Quiz programs' files end each question with its key alone on a line: a letter, a number, or an option again.
import type { Line } from '../markup/page.ts';
import { shareOf } from '../table.ts';
import { captionIn } from './captions.ts';
import { endsAsQuestion } from './lists.ts';

function questionsIn(lines: readonly Line[]): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && line.gap === 0 && !endsAsQuestion(line.text) && !/(:|…|\.\.\.)$|___/.test(line.text))
      group.push(line);
    else groups.push([line]);
  }
  return groups.filter(({ length }) => length > 3);
}

function keyOf([, ...rest]: readonly Line[]): string | undefined {
  const [options, last = ''] = [rest.slice(0, -1).map(({ text }) => text), rest.at(-1)?.text];
  if (captionIn(last)?.role === 'answer') return undefined;
  const place = /^\d$/.test(last) ? Number(last) - 1 : 'abcdefghij'.indexOf(last.toLowerCase());
  const isPlace = last.length === 1 && (place >= 0 || last === '0') && place < options.length;
  return isPlace || options.includes(last) ? last : undefined;
}

/** Gives such keys a caption, where they are the file's habit. Options that are all figures prove nothing. */
export function withLoneKeysCaptioned(lines: readonly Line[]): readonly Line[] {
  const groups = questionsIn(lines);
  const hasWords = (group: readonly Line[]) =>
    group.slice(1, -1).some(({ text }) => text.length > 1 && /\p{L}/u.test(text));
  if (
    groups.length < 2 ||
    shareOf(groups, keyOf) < 0.8 ||
    !groups.some((group) => keyOf(group) && hasWords(group))
  )
    return lines;
  const places = groups.map(keyOf).filter((key) => key?.length === 1);
  const areNumbers = shareOf(groups, (group) => /^\d$/.test(keyOf(group) ?? '')) >= 0.8;
  const first = places.includes('0') ? 0 : 1;
  const isFirstProved = first === 0 || groups.some((group) => Number(keyOf(group)) === group.length - 2);
  const captioned = new Map<Line | undefined, string>();
  for (const group of groups) {
    const key = keyOf(group);
    // A number that is left as it is gets a warning, since it might count from 0.
    const letter = areNumbers && isFirstProved ? 'ABCDEFGHIJ'[Number(key) - first] : undefined;
    if (key) captioned.set(group.at(-1), `Answer: ${letter ?? key}`);
  }
  return lines.map((line) =>
    captioned.has(line) ? { ...line, text: captioned.get(line) ?? '', spans: [] } : line,
  );
}
