// Typed text and Markdown, line by line. A parser of whole documents would lose the lines, which say the most.
import { decodeHTMLStrict } from 'entities';
import { LONGEST_LINE, Page, type RichText, richTextOf, type Style } from './page.ts';
import { withDollars } from './scripts.ts';

const FENCE = /^\s{0,12}(```|~~~)[\w+#-]*\s*$/;
const RULE = /^\s*([-*=_—─━]\s?){3,200}$/;
const TABLE_RULE = /^\s*\|[\s|:-]*$/;

/** Without one of these, a star or a backslash is what it seems. */
const SIGNS_OF_MARKDOWN =
  /(?<![a-z\d*])\*\*[^\s*][^\n*]{0,400}\*\*(?![a-z\d])|^#{1,6} \S|^\s{0,12}(```|[-*] \[[ x]\] |\d+\\\. )|!\[[^\n\]]{0,200}\]\(|\\_\\_|^\|.*\|$|~~\S|\s==\w[^\n=]{0,200}\w==/im;

const PAIRED_TAG = '<(?<tag>sup|sub|b|strong|u|ins|mark|i|em)>(?<tagged>[^<]{1,500})</\\k<tag>>';

const IN_MARKDOWN = [
  '(?<ticks>``?)(?<code>[^`]{1,500})\\k<ticks>',
  String.raw`(?<tex>\$\$[^$]{1,400}\$\$|(?<!\d)\$[^\s$](?:[^$]{0,400}[^\s$])?\$(?!\d))`,
  String.raw`\\(?<escaped>[*_#.+\-!|<>~=[\]()])`,
  String.raw`(?<bang>!?)\[(?<words>[^[\]]{0,300})\]\((?<address>data:[^()]+|[^\s()]{0,999}[./][^\s()]{0,99})(?: "[^"]{0,99}")?\)`,
  String.raw`(?<![a-z\d*])(?<stars>\*{2,3})(?<strong>[^\s*](?:[^*]|\*(?!\*)){0,999})\k<stars>`,
  String.raw`(?<=[a-z\d])\*\*(?<inWord>[^\s*\d(][^*]{0,99})\*\*(?![\d(])`,
  String.raw`(?<![\w*])\*(?<slanted>[^\s*](?:[^*]{0,999}[^\s*])?)\*(?![\w*])`,
  String.raw`(?<!\w)__(?!\w+__[(.\x60])(?<lined>[^\s_][^_]{0,500})__(?!\w)`,
  String.raw`(?<!\w)_(?<leaning>[^\s_][^_]{0,500}[^\s_])_(?!\w)`,
  String.raw`(?<![\w=])==(?<marked>[^\s=](?:[^=]{0,500}[^\s=])?)==(?![\w=])`,
  '~~(?<struck>[^~]{1,500})~~',
  '(?<entity>&(?:nbsp|amp|lt|gt|quot|emsp|ensp);)',
];

const STYLE_OF = {
  strong: 'bold',
  inWord: 'bold',
  lined: 'bold',
  b: 'bold',
  slanted: 'italic',
  leaning: 'italic',
  i: 'italic',
  em: 'italic',
  u: 'underline',
  ins: 'underline',
  marked: 'highlight',
  mark: 'highlight',
  struck: 'struck',
} as const satisfies Record<string, Style>;

const WRAPPERS = Object.keys(STYLE_OF) as (keyof typeof STYLE_OF)[];

interface Dialect {
  readonly isMarkdown: boolean;
  readonly marks: RegExp | undefined;
}

/** In a quiz about HTML, tags are what is asked about. */
function dialectOf(text: string, isMarkdown = SIGNS_OF_MARKDOWN.test(text)): Dialect {
  const hasTags = text.includes('</') && !/html/i.test(text);
  const marks = [...(isMarkdown ? IN_MARKDOWN : []), ...(hasTags ? [PAIRED_TAG] : [])];
  return { isMarkdown, marks: marks.length > 0 ? new RegExp(marks.join('|'), 'gi') : undefined };
}

type Groups = Record<string, string | undefined>;

function writeMark(page: Page, groups: Groups, dialect: Dialect, styles: readonly Style[]): void {
  const { tag, tagged = '', entity, bang, address = '' } = groups;
  const wrapper = WRAPPERS.find((name) => name === tag?.toLowerCase() || groups[name] !== undefined);
  if (wrapper) writeInline(page, groups[wrapper] ?? tagged, dialect, [...styles, STYLE_OF[wrapper]]);
  else if (tag) page.writeScript(tagged, /sup/i.test(tag) ? '^' : '_', styles);
  else if (bang) page.addPicture(address);
  else if (entity) page.write(decodeHTMLStrict(entity), styles);
  else page.write(groups.code ?? groups.tex ?? groups.escaped ?? groups.words ?? '', styles);
}

function writeInline(page: Page, text: string, dialect: Dialect, styles: readonly Style[] = []): void {
  let end = 0;
  const isShort = text.length <= LONGEST_LINE || text.includes('](data:');
  for (const found of dialect.marks && isShort ? text.matchAll(dialect.marks) : []) {
    page.write(text.slice(end, found.index), styles);
    writeMark(page, found.groups ?? {}, dialect, styles);
    end = found.index + found[0].length;
  }
  page.write(text.slice(end), styles);
}

/** Escaped brackets with no sign of TeX in them are only brackets. */
const withFormulas = (line: string) =>
  line.includes('\\') ? withDollars(line.replace(/\\\[([^\\^=[\]]{0,80})\\\]/g, '[$1]')) : line;

function writeLine(page: Page, source: string, dialect: Dialect): void {
  if (!dialect.isMarkdown) {
    writeInline(page, withFormulas(source), dialect);
    return;
  }
  const line = source.replace(
    /^\s{0,3}(> ?)+(?![\d=])|\\$|^<\/?(details|summary)>|<\/(details|summary)>$/g,
    '',
  );
  const [hashes] = /^\s{0,3}#{1,6} +/.exec(line) ?? [];
  if (hashes) page.role = 'heading';
  writeInline(page, withFormulas(line.replace('<summary>', '').slice(hashes?.length)), dialect);
}

const isTableRow = (line: string | undefined) => line !== undefined && /^\s{0,12}\|.*\|\s*$/.test(line);

/** Returns the index of the line after it. */
function writeTable(page: Page, lines: readonly string[], start: number, dialect: Dialect): number {
  let end = start;
  while (isTableRow(lines[end])) end++;
  const rows = lines.slice(start, end).flatMap((line, index) => {
    const cells = TABLE_RULE.test(line)
      ? undefined
      : line
          .trim()
          .slice(1, -1)
          .split(/(?<!\\)\|/);
    return cells ? [cells.map((text) => ({ text, row: start + index + 1 }))] : [];
  });
  page.writeTable(rows, ({ text, row }) => {
    page.row = row;
    for (const part of text.split(/<br ?\/?>/)) {
      writeInline(page, withFormulas(part), dialect);
      page.endLine();
    }
  });
  return end;
}

/** A fence may hold code that is asked about, or else the quiz itself. */
const holdsOptions = (lines: readonly string[]) =>
  lines.filter((line) => /^\s{0,12}[*(]?[\p{L}\d][.)] |^\p{Lu}\p{L}+: \p{Lu}$/u.test(line)).length >= 2;

/** Returns the index of the line after it. */
function writeFenced(page: Page, lines: readonly string[], start: number): number {
  let end = start + 1;
  while (end < lines.length && !FENCE.test(lines[end] ?? '')) end++;
  const inside = lines.slice(start + 1, end);
  if (holdsOptions(inside)) writeLines(page, inside, dialectOf(inside.join('\n')), start + 1);
  else
    for (const [index, line] of inside.entries()) {
      page.row = start + index + 2;
      page.role = 'code';
      page.write(line);
      page.endLine();
    }
  return end + 1;
}

function writeLines(page: Page, lines: readonly string[], dialect: Dialect, skipped = 0): void {
  for (let index = 0; index < lines.length; ) {
    const line = lines[index] ?? '';
    page.row = skipped + index + 1;
    page.role = undefined;
    if (FENCE.test(line)) index = writeFenced(page, lines, index);
    else if (isTableRow(line)) index = writeTable(page, lines, index, dialect);
    else {
      if (line && !RULE.test(line)) writeLine(page, line, dialect);
      page.breakLine();
      index++;
    }
  }
}

/** A formula that is displayed over three lines. */
const DISPLAYED = /^ {0,12}(?:\\\[|\$\$) *\n([^\n]{1,400})\n {0,12}(?:\\\]|\$\$) *$/gm;

/** The tags of a paragraph that holds a hidden answer. */
const FOLDED_PARAGRAPH = /(<\/summary>\s{0,9})<p>|<\/p>(?=\s{0,9}<\/details>)/g;

export function pageOfText(text: string, isMarkdown?: boolean): Page {
  const page = new Page();
  const lines = text
    .replace(FOLDED_PARAGRAPH, '$1')
    .replace(DISPLAYED, (_, tex: string) => `$${tex.trim()}$\n\n`)
    .split('\n');
  writeLines(page, lines, dialectOf(text, isMarkdown));
  return page;
}

export const richMarkdown = (text: string): RichText => richTextOf(pageOfText(text, true).lines);
