// Anki's "Notes in Plain Text", whose opening # lines say how to read it.
import * as say from '../../messages/compiled/codes/readers.ts';
import type { Settings } from '../findings.ts';
import { readCardRows } from './cards.ts';
import type { ArchiveReader, TextReader } from './contract.ts';
import { csvRows } from './csv.ts';
import { BLANK } from './graded.ts';
import { doubt, type Harvest, remark, Unreadable } from './harvest.ts';
import { looksLikeHtml, richHtml, richIfHtml } from './markup/html.ts';
import { plainText, type RichText } from './markup/page.ts';
import { withDollars } from './markup/scripts.ts';
import { Parts } from './parts.ts';

const HEADER =
  /^"?#(separator|html|tags|columns|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)/i;
const CLOZE = /\{\{c(\d{1,3})::((?:(?!\{\{c\d|\}\}).){1,999})\}\}/gs;
const SOUND = /\[sound:[^[\]]{0,300}\]/g;

const SEPARATORS = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['space', ' '],
  ['pipe', '|'],
  ['colon', ':'],
]);

function split(text: string): { header: Map<string, string>; body: string } {
  const header = new Map<string, string>();
  const lines = text.split('\n');
  for (const [index, line] of lines.entries()) {
    if (line.trim() && !/^"?#/.test(line)) break;
    const [, name, value = ''] = HEADER.exec(line) ?? [];
    // A spreadsheet that saved the file again pads each line with separators.
    if (name) header.set(name.toLowerCase(), /^\w+/.exec(value.trim())?.[0].toLowerCase() ?? value.charAt(0));
    lines[index] = '';
  }
  return { header, body: lines.join('\n') };
}

function richField(field: string, isHtml: string | undefined): RichText {
  const source = field
    .replace(SOUND, '')
    .replace(/\[\$\$?\]/g, '\\(')
    .replace(/\[\/\$\$?\]/g, '\\)')
    .replace(/\[\/?latex\]/g, '');
  const rich = isHtml === 'false' ? plainText(withDollars(source)) : (isHtml ? richHtml : richIfHtml)(source);
  return { ...rich, hasLostPart: rich.hasLostPart || field.includes('[sound:') };
}

interface Note {
  readonly row: number;
  readonly fields: readonly RichText[];
}

function notesIn(text: string): Note[] {
  const { header, body } = split(text);
  const named = header.get('separator');
  const separator =
    SEPARATORS.get(named ?? '') ?? named ?? [...'\t|;,'].find((sign) => body.includes(sign)) ?? '\t';
  const others = [...header]
    .filter(([name]) => name.endsWith(' column'))
    .map(([, place]) => Number(place) - 1);
  return csvRows(body, separator).rows.map((cells, index) => ({
    row: index + 1,
    fields: cells
      .filter((_, column) => !others.includes(column))
      .map((field) => richField(field, header.get('html'))),
  }));
}

const clozeNumbers = ({ fields: [first] }: Note) =>
  [...new Set([...(first?.text ?? '').matchAll(CLOZE)].map(([, number]) => Number(number)))].sort(
    (a, b) => a - b,
  );

/** The other deletions are shown filled in, as on Anki's own card. */
function takeCloze(
  { row, fields: [front = plainText(''), extra] }: Note,
  number: number,
  harvest: Harvest,
): void {
  const parts = new Parts();
  const answers = new Set<string>();
  const text = parts.stem(front).replace(CLOZE, (_, own: string, inside: string) => {
    const [answer = '', hint] = inside.split('::');
    if (Number(own) !== number) return answer;
    answers.add(answer);
    return hint ? `${BLANK} (${hint})` : BLANK;
  });
  const correct = [[...answers].join(', ')];
  parts.take(harvest, row, { kind: 'typed', text, options: [], correct, explanation: extra?.text });
}

function takeClozes(notes: readonly Note[], harvest: Harvest, settings: Settings): void {
  const readings = [
    { id: 'first', label: say.firstCloze },
    { id: 'every', label: say.everyCloze },
  ];
  const asksEvery =
    notes.some((note) => clozeNumbers(note).length > 1) &&
    doubt(harvest, settings, { name: 'cloze', text: say.severalClozes, readings }) === 'every';
  for (const note of notes)
    for (const number of clozeNumbers(note).slice(0, asksEvery ? undefined : 1))
      takeCloze(note, number, harvest);
}

function cardOf({ row, fields }: Note, harvest: Harvest): string[] {
  const sides = fields.slice(0, 2);
  if (sides.some(({ pictures, hasLostPart }) => hasLostPart || pictures.length > 0))
    remark(harvest, say.mediaNotInExport, row);
  if (fields.slice(2).some(({ text }) => text)) remark(harvest, say.moreFields, row);
  return sides.map(({ text }) => text);
}

/** Older versions write no # lines. */
function isCardsInHtml(text: string): boolean {
  const lines = text.trim().split('\n', 20);
  return lines.every((line) => line.trim().split('\t').length === 2) && looksLikeHtml(text);
}

export const ANKI: TextReader = {
  claim(text) {
    if (HEADER.test(text.trimStart().slice(0, 100))) return 'sure';
    return text.includes('{{c1::') || isCardsInHtml(text) ? 'likely' : undefined;
  },
  read(text, harvest, settings) {
    const notes = notesIn(text);
    const clozes = new Set(notes.filter((note) => clozeNumbers(note).length > 0));
    readCardRows(
      notes.map((note) => (clozes.has(note) ? [] : cardOf(note, harvest))),
      ' ',
      harvest,
    );
    takeClozes([...clozes], harvest, settings);
    for (const list of [harvest.found, harvest.losses]) list.sort((one, other) => one.row - other.row);
    return { format: 'anki' };
  },
};

export const ANKI_PACKAGE: ArchiveReader = {
  claims: ({ names }) => names.some((name) => name.startsWith('collection.anki2')),
  read() {
    throw new Unreadable(say.ankiPackage);
  },
};
