// Tells a file's format from its content, and reads it.

import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/import.ts';
import { type QuizFile, type Reading, SettingNeeded } from '../findings.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import { firstBytes, pictureType } from '../pictures.ts';
import { inSentences } from '../report.ts';
import { quoted, tidyText } from '../validity.ts';
import { openArchive } from './archive.ts';
import { likelySeparator, readCards, usualSeparator } from './cards.ts';
import type { Claim, Contents, TextReader } from './contract.ts';
import { csvTable } from './csv.ts';
import { ARCHIVE_READERS, TEXT_READERS } from './formats.ts';
import { emptyHarvest, type Harvest, Unreadable } from './harvest.ts';
import { asSheet, type DelimitedText, withoutPadding } from './sheet/delimited.ts';
import type { Row } from './table.ts';
import { readWorkbook, sheetsIn } from './workbook/workbook.ts';

/** Nothing is guessed: a text is in the encoding that its byte-order mark or the teacher names, or else in UTF-8. */
function decode({ name, bytes, encoding }: QuizFile): string {
  if (encoding !== undefined && !normalizeEncoding(encoding))
    throw new Refusal(say.unknownEncoding({ encoding: quoted(encoding) }));
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch {
    const sentence = encoding ? say.notInEncoding({ name, encoding }) : say.notUnicode({ name });
    throw new SettingNeeded(sentence, { setting: 'encoding' });
  }
}

function textOf(file: QuizFile): string {
  const start = firstBytes(file.bytes);
  if (start.startsWith('%PDF')) throw new Unreadable(say.isPdf);
  if (start.startsWith('\xd0\xcf\x11\xe0')) throw new Unreadable(say.isOldOffice);
  if (pictureType(file.bytes) || /^....ftyp(hei|avif|mif)/s.test(start)) throw new Unreadable(say.isPicture);
  const lines = decode(file).replace(/(?<!\r)\r+\n|\r/g, '\n');
  // Text copied from a chat or a wiki comes between fences.
  const unfenced = /^\s*```/.test(lines) ? lines.replace(/^```\w*$/gm, '') : lines;
  if (!unfenced.trim()) throw new Unreadable(say.empty);
  return unfenced;
}

const readerClaiming = (claim: Claim, text: string) =>
  TEXT_READERS.find((reader) => reader.claim(text) === claim);

/** Says what would help, if anything would. */
function refusalOf(text: string, sheet: DelimitedText, { name }: QuizFile): Refusal {
  const guess = likelySeparator(text);
  if (guess)
    return new SettingNeeded(say.needsSeparator({ name, guess: quoted(guess) }), {
      setting: 'separator',
      guess,
    });
  if (!sheet.isWhole) return new Unreadable(say.noFormat);
  return new SettingNeeded(say.needsColumns({ name }), { setting: 'columns', columns: sheet.columns() });
}

type Reader = Pick<TextReader, 'read'>;

const cardReader = (separator: string | undefined): Reader | undefined =>
  separator === undefined
    ? undefined
    : {
        read(text, harvest) {
          readCards(withoutPadding(text), separator, harvest);
          return { format: 'quizlet' };
        },
      };

/** For a text with no signature: from the reading with the most to show for itself to the one with the least. */
function likeliestReader(whole: string, file: QuizFile): Reader {
  const text = withoutPadding(whole);
  const given = file.separator?.replaceAll('\\t', '\t');
  const sheet = asSheet(text, file.columns && given);
  const { certainty, isWhole, isHeaded } = sheet;
  const sheetIf = (holds: unknown): Reader | undefined =>
    holds ? { read: (_, harvest) => sheet.read(harvest, file) } : undefined;
  const reader =
    sheetIf(file.columns || (isWhole && certainty === 'named')) ??
    cardReader(given) ??
    sheetIf(isWhole && certainty === 'proven') ??
    readerClaiming('likely', whole) ??
    sheetIf(certainty === 'named' || certainty === 'proven' || (isWhole && isHeaded)) ??
    cardReader(usualSeparator(text)) ??
    sheetIf(isWhole && certainty === 'guessed') ??
    readerClaiming('maybe', whole) ??
    sheetIf(certainty === 'guessed');
  if (!reader) throw refusalOf(text, sheet, file);
  return reader;
}

async function readText(text: string, file: QuizFile, harvest: Harvest): Promise<Contents> {
  const sure = readerClaiming('sure', text);
  if (!sure && /^\s*(<(\?xml|!doctype|html)|\{\\rtf)/i.test(text)) throw new Unreadable(say.isMarkup);
  return (sure ?? likeliestReader(text, file)).read(text, harvest, file);
}

async function readContents(file: QuizFile, harvest: Harvest): Promise<Contents> {
  const { bytes } = file;
  const most = QUIZ_LIMITS.fileBytes;
  if (bytes.length > most) throw new Unreadable(({ name }) => say.tooLarge({ name, megabytes: most / 1e6 }));
  if (!firstBytes(bytes).startsWith('PK\x03\x04')) return readText(textOf(file), file, harvest);
  const archive = openArchive(bytes);
  const sheets = sheetsIn(archive);
  if (sheets) return readWorkbook(sheets, harvest, file, (text) => readerClaiming('likely', text));
  const reader = ARCHIVE_READERS.find((each) => each.claims(archive));
  if (reader) return reader.read(archive, harvest, file);
  throw new Unreadable(say.otherArchive);
}

/** The first sheet of a workbook, or a text's rows, whatever they hold. */
export function readRows(file: QuizFile): readonly Pick<Row, 'cells' | 'afterSpace'>[] {
  try {
    if (firstBytes(file.bytes).startsWith('PK\x03\x04')) {
      const sheets = sheetsIn(openArchive(file.bytes));
      if (!sheets) throw new Unreadable(say.otherArchive);
      return sheets.find(({ rows }) => rows.length > 0)?.rows.map(({ cells }) => ({ cells })) ?? [];
    }
    const text = withoutPadding(textOf(file));
    const table = csvTable(text, ['\t', ';', '|'].find((mark) => text.includes(mark)) ?? ',');
    if (table.cutAt)
      throw new Unreadable(({ name }) => say.quoteNeverClosed({ name, row: table.cutAt ?? 0 }));
    return table.rows.map(({ cells, afterSpace = [] }) => ({
      cells,
      afterSpace: table.delimiter === ',' ? afterSpace : [],
    }));
  } catch (error) {
    throw error instanceof Unreadable ? new Refusal(error.sentence(file)) : error;
  }
}

const titleFrom = (name: string) => name.replace(/^.*[/\\]|\.\w{1,5}$/g, '').replaceAll('_', ' ');

/** The cut may fall after a space, or within a character. */
const cutToTitle = (text: string) => tidyText(tidyText(text).slice(0, QUIZ_LIMITS.titleLength));

/** Refuses a file that cannot be read at all. One that can may still hold no question. */
export async function readQuiz(file: QuizFile): Promise<Reading> {
  const harvest = emptyHarvest();
  try {
    const { format, title } = await readContents(file, harvest);
    const { found, losses, doubts, columns } = harvest;
    const details = { found, losses, doubts, columns, remarks: [...harvest.remarks.values()] };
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
