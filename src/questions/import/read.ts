// Tells a file's format from its content, and reads it.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { oversized } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import { type Format, type QuizFile, type Reading, SeparatorNeeded } from '../findings.ts';
import { QUIZ_LIMITS, SET_FILE } from '../limits.ts';
import { firstBytes, pictureType } from '../pictures.ts';
import { inSentences } from '../report.ts';
import { quoted, tidyText } from '../validity.ts';
import { openArchive } from './archive.ts';
import { likelySeparator, readCards, usualSeparator } from './cards.ts';
import type { Claim, Contents } from './contract.ts';
import { csvRows, headerDelimiter } from './csv.ts';
import { ARCHIVE_READERS, TEXT_READERS } from './formats.ts';
import { emptyHarvest, type Harvest, remark, take, Unreadable } from './harvest.ts';
import { findHeader } from './header.ts';
import { readSheet } from './sheet.ts';
import { NO_HEADER, readWorkbook } from './workbook.ts';

const SAVE_AGAIN = 'so save it as CSV UTF-8 or xlsx';

function textOf(bytes: Uint8Array): string {
  const start = firstBytes(bytes);
  if (start.startsWith('%PDF')) throw new Unreadable('is a PDF, so copy its questions into a spreadsheet');
  if (start.startsWith('\xd0\xcf\x11\xe0'))
    throw new Unreadable(`is an old or password-protected Office file, ${SAVE_AGAIN}`);
  if (pictureType(bytes)) throw new Unreadable('is a picture, not a file of questions');
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) throw new Unreadable(`is binary, neither text nor a workbook, ${SAVE_AGAIN}`);
  const lines = text.replace(/(?<!\r)\r+\n|\r/g, '\n');
  const garbled = lines.indexOf('\ufffd');
  if (garbled >= 0) {
    const line = lines.slice(0, garbled).split('\n').length;
    throw new Unreadable(`has text that is not UTF-8 on line ${line}, ${SAVE_AGAIN}`);
  }
  // Text copied from a chat or a wiki comes between fences.
  const unfenced = /^\s*```/.test(lines) ? lines.replace(/^```\w*$/gm, '') : lines;
  if (!unfenced.trim()) throw new Unreadable('is empty');
  return unfenced;
}

/** Excel may save a million empty rows after the last. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\n '.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd + 1);
}

function readCsv(text: string, delimiter: string, harvest: Harvest): Format {
  const { rows, isCutOff } = csvRows(text, delimiter);
  const header = findHeader(rows);
  if (!header) throw new Unreadable(NO_HEADER);
  const format = readSheet({ rows, header, hasDecimalComma: delimiter === ';' }, harvest);
  const isShort = (rows.at(-1)?.length ?? 0) < Math.min(header.names.length, rows.at(-2)?.length ?? 0);
  if (isCutOff)
    take(
      harvest,
      rows.length + 1,
      'a quote is never closed, so the file is cut off or unreadable from here on',
    );
  else if (isShort && !text.endsWith('\n'))
    remark(harvest, 'the file ends in mid-row, so it may be cut off', rows.length);
  return format;
}

function readUnheaded(text: string, { name, separator }: QuizFile, harvest: Harvest): Format {
  const found = separator?.replaceAll('\\t', '\t') ?? usualSeparator(text);
  if (found) {
    readCards(text, found, harvest);
    return 'quizlet';
  }
  const guess = likelySeparator(text);
  const perhaps = guess && ` (perhaps ${quoted(guess)})`;
  throw new SeparatorNeeded(
    `${name} is in no format that Summit knows: it ${NO_HEADER}, and if it holds cards, it needs the separator between term and definition${perhaps}.`,
    guess,
  );
}

async function readText(whole: string, file: QuizFile, harvest: Harvest): Promise<Contents> {
  const claiming = (claim: Claim) => TEXT_READERS.find((reader) => reader.claim(whole) === claim);
  const sure = TEXT_READERS.find(({ format }) => format === file.format) ?? claiming('sure');
  if (sure) return sure.read(whole, harvest, file);
  if (/^\s*(<(\?xml|!doctype|html)|\{\\rtf)/i.test(whole))
    throw new Unreadable(`is a web page, XML or rich text, ${SAVE_AGAIN}`);
  // Excel's hint becomes an empty row, so that the others keep their numbers.
  const text = withoutPadding(whole.replace(/^"?sep=.[",;\t]*(?=\n)/i, ''));
  const delimiter = headerDelimiter(text);
  if (delimiter) return { format: readCsv(text, delimiter, harvest) };
  const reader =
    claiming('likely') ?? (file.separator || usualSeparator(text) ? undefined : claiming('maybe'));
  return reader ? reader.read(whole, harvest, file) : { format: readUnheaded(text, file, harvest) };
}

async function readContents(file: QuizFile, harvest: Harvest): Promise<Contents> {
  const { bytes } = file;
  if (bytes.length > SET_FILE.maxBytes) throw new Unreadable(oversized(SET_FILE).reason);
  if (!firstBytes(bytes).startsWith('PK\x03\x04')) return readText(textOf(bytes), file, harvest);
  const archive = openArchive(bytes);
  if (archive.names.includes('xl/workbook.xml')) return { format: await readWorkbook(bytes, harvest, file) };
  const reader = ARCHIVE_READERS.find((each) => each.claims(archive));
  if (reader) return reader.read(archive, harvest, file);
  throw new Unreadable('is an archive or a document, not an xlsx workbook, so save it as xlsx or CSV UTF-8');
}

const titleFrom = (name: string) => name.replace(/^.*[/\\]|\.\w{1,5}$/g, '').replaceAll('_', ' ');

/** The cut may fall after a space, or within a character. */
const cutToTitle = (text: string) => tidyText(tidyText(text).slice(0, QUIZ_LIMITS.titleLength));

/** Refuses a file that cannot be read at all. One that can may still hold no question. */
export async function readQuiz(file: QuizFile): Promise<Reading> {
  const harvest = emptyHarvest();
  try {
    const { format, title } = await readContents(file, harvest);
    const { found, losses, doubts } = harvest;
    const details = { found, losses, doubts, remarks: [...harvest.remarks.values()] };
    return {
      format,
      title: cutToTitle(title ?? titleFrom(file.name)) || 'Questions',
      questions: found.map(({ question }) => question).filter(({ correct }) => correct.length > 0),
      pictures: harvest.pictures,
      details,
      ...inSentences(details),
    };
  } catch (error) {
    throw error instanceof Unreadable ? new Refusal(error.sentence(file)) : error;
  }
}
