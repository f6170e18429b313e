// Options as cells hold them: several in one, with their labels, or with the right one starred.
import { filled } from '../table.ts';

const LONGEST_CELL = 10_000;

const SERIES = ['abcdefghij', 'абвгдежз', '123456789', '①②③④⑤⑥', 'αβγδε', 'أبجده', 'กขคงจ', 'アイウエオ'];

const LABEL = /^\(?(\p{L}(?=[.．:、)）])|\d(?=[.:] |[、)）])|[①-⑥])[.．:、)）]?\s*(?=\S)/u;
const INNER_LABEL = /(?<=^|[\s,;|，；])[*✓✔]?\(?(\p{L}(?=[.．:、)）])|\d(?=\. |[、)）])|[①-⑥])[.．:、)）]?/gu;

/** "Which? A) x B) y": what comes before the first label, and what follows each. */
export function splitAtLabels(text: string): { lead: string; items: string[] } | undefined {
  if (text.length > LONGEST_CELL) return undefined;
  const labels = [...text.matchAll(INNER_LABEL)];
  if (labels.length < 2) return undefined;
  for (const series of SERIES) {
    let run: RegExpExecArray[] = [];
    for (const label of labels) {
      const place = series.indexOf(label[1]?.toLowerCase() ?? '?');
      if (place === run.length) run.push(label);
      else if (place === 0 && run.length === 1) run = [label];
    }
    const items = run.map(({ index, 0: label }, place) => {
      const item = text
        .slice(index + label.length, run[place + 1]?.index)
        .trim()
        .replace(/[,;|，；]$/, '')
        .trim();
      return /^[*✓✔]/.test(label) ? `*${item}` : item;
    });
    if (filled(items).length > 1) return { lead: text.slice(0, run[0]?.index).trim(), items };
  }
  return undefined;
}

/** In order of trust: "1,5; 2,5" is two options. */
const SEPARATORS = ['\n', '||', '|', ';', '；', ' / ', '•', '~', '、', '，', '، ', ', ', ',', '/'];

const STRING = String.raw`(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')`;
const STRINGS = new RegExp(STRING, 'g');
const VALUES = new RegExp(String.raw`(?<=["']: ?)(?:${STRING}|-?[\d.]+)`, 'g');
const TEXTS = new RegExp(`(?<=["'](?:text|option|answer|content|value)["']: ?)${STRING}`, 'g');
const TEXT_LIST = new RegExp(String.raw`["']text["']: ?(?:array\()?\[((?:${STRING}|[\s,])*)\]`);

const stringsIn = (text: string, pattern: RegExp) =>
  (text.match(pattern) ?? []).map((each) => each.replace(/^["']|["']$/g, '').replace(/\\(["'\\])/g, '$1'));

/** A data set may write its options as JSON or Python does: a list, an object by letter, or a list of objects. */
function splitData(cell: string): string[] {
  if (/^\[\s*["']/.test(cell)) return stringsIn(cell, STRINGS);
  if (!/^(\[\s*)?\{\s*["']/.test(cell)) return [];
  const [, list] = TEXT_LIST.exec(cell) ?? [];
  if (list) return stringsIn(list, STRINGS);
  if (cell.startsWith('{')) return stringsIn(cell, VALUES);
  return cell.split(/\},\s*\{/).flatMap((item) =>
    stringsIn(item, TEXTS)
      .slice(0, 1)
      .map((text) => (/correct["']: ?true/i.test(item) ? `*${text}` : text)),
  );
}

/** The items of a list in one cell. */
export function splitList(cell: string): string[] {
  if (cell.length > LONGEST_CELL) return [cell];
  const data = splitData(cell);
  if (data.length > 0) return withoutLabels(data) ?? data;
  const bare = cell.replace(/^\[(.*)\]$/s, '$1').trim();
  const labelled = splitAtLabels(bare);
  if (labelled && !labelled.lead) return labelled.items;
  const separator = SEPARATORS.find((each) => bare.includes(each));
  return separator
    ? filled(bare.split(separator).map((item) => item.replace(/^[-•] /, '').trim()))
    : filled([cell]);
}

/** Nothing, unless every option begins with its own label. */
export function withoutLabels(options: readonly string[]): string[] | undefined {
  const labels = options.map((option) => LABEL.exec(option.replace(/^\*/, '')));
  const isLabelled = SERIES.some((series) =>
    options.every((option, place) => !option || labels[place]?.[1]?.toLowerCase() === series[place]),
  );
  return isLabelled && filled(options).length > 1
    ? options.map((option, place) => option.replace(labels[place]?.[0] ?? '', ''))
    : undefined;
}

const STAR =
  /^(?:\*\*(?=.*\*\*$)|[*✓✔✅☑]\ufe0f?|\[x\])\s*|\s?(?:\*{1,2}|[✓✔✅☑]\ufe0f?|[([](?:correct|right|correct[ao]|corret[at]+a?|richtig|juste?|juist|верно|đúng|benar|正确|正解)(?: answer)?[)\]])$/giu;

/** The options without their stars, and the places that had one. Not if all have: "*a, *b" is no key. */
export function unstarred(options: readonly string[]): { options: string[]; places: number[] } | undefined {
  const bare = options.map((option) => option.replace(STAR, '').trim() || option);
  const places = options.flatMap((option, place) => (option === bare[place] ? [] : place));
  return places.length > 0 && places.length < filled(options).length ? { options: bare, places } : undefined;
}

/** The places of the few cells that look unlike the rest of their row, such as the one in bold. */
export function emphasised(styles: readonly (string | undefined)[], usual: string): number[] {
  const present = styles.filter((style) => style !== undefined);
  const kinds = [...new Set(present)];
  if (kinds.length !== 2) return [];
  const count = (style: string) => present.filter((each) => each === style).length;
  const plain = kinds.includes(usual) ? usual : kinds.find((style) => count(style) > present.length / 2);
  return plain === undefined
    ? []
    : styles.flatMap((style, place) => (style === undefined || style === plain ? [] : place));
}

const PAIR_SEPARATORS = [
  /\s*(?:->|=>|→|↔|<->)\s*/,
  /\s*::\s*/,
  /\s*\|\s*/,
  / = /,
  / [-–—] /,
  /\s*=\s*/,
  /\s*:\s*/,
];

/** Nothing, unless one separator splits every item in two. */
export function splitPairs(items: readonly string[]): string[][] | undefined {
  if (items.length < 2 || items.some(({ length }) => length > LONGEST_CELL / 10)) return undefined;
  return PAIR_SEPARATORS.map((separator) => items.map((item) => item.split(separator))).find((pairs) =>
    pairs.every((halves) => halves.length === 2),
  );
}
