// Word's .docx. A row is a paragraph's place in the document.
import { posix } from 'node:path';
import * as say from '../../../messages/compiled/codes/readers.ts';
import type { Archive } from '../archive.ts';
import type { ArchiveReader } from '../contract.ts';
import { remark } from '../harvest.ts';
import type { Page } from '../markup/page.ts';
import { findAll, parseXml } from '../markup/xml.ts';
import { readTable } from '../sheet/sheet.ts';
import { holdsTyped, readTyped } from '../typed/reader.ts';
import { pageOfWord } from './document.ts';
import { byAttribute } from './numbering.ts';

/** Word on the web names it document2.xml. */
const mainPart = ({ names }: Archive) => names.find((name) => /^word\/document\d*\.xml$/.test(name));

const lengthOf = (texts: readonly string[]) => texts.reduce((sum, { length }) => sum + length, 0);

const isMostlyTable = ({ lines, tables }: Page) =>
  lengthOf(tables.flatMap(({ cells }) => cells.flat())) > 0.5 * lengthOf(lines.map(({ text }) => text));

export const WORD: ArchiveReader = {
  claims: (archive) => mainPart(archive) !== undefined,
  read(archive, harvest, settings) {
    const part = (name: string) => parseXml(archive.text(`word/${name}`) ?? '');
    const name = posix.basename(mainPart(archive) ?? '');
    const document = part(name);
    const page = pageOfWord(document, part('numbering.xml'), part('styles.xml'));
    const links = byAttribute(findAll(part(`_rels/${name}.rels`), 'Relationship'), 'Id');
    const load = (id: string) =>
      archive.bytes(posix.resolve('/word', links.get(id)?.attributes.Target ?? '').slice(1));
    const rows = page.tables.flatMap(({ cells }) => cells);
    const isSheet = isMostlyTable(page) && !holdsTyped(page.lines) && readTable(rows, harvest, settings);
    if (!isSheet) readTyped(page.lines, harvest, load);
    else if (page.lines.some(({ pictures }) => pictures.length > 0)) remark(harvest, say.picturesInTable);
    if (document.isBroken) remark(harvest, say.cutOff);
    return { format: 'word' };
  },
};
