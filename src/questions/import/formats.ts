// The readers of everything but sheets and cards, in the order in which they are asked.
import { ANKI, ANKI_PACKAGE } from './anki.ts';
import type { ArchiveReader, TextReader } from './contract.ts';
import { GIFT } from './gift.ts';
import { JSON_READER } from './json.ts';
import { MOODLE } from './moodle.ts';
import { QTI_FILE, QTI_PACKAGE } from './qti/package.ts';
import { AIKEN, TYPED } from './typed/reader.ts';
import { WORD } from './word/reader.ts';

export const TEXT_READERS: readonly TextReader[] = [JSON_READER, MOODLE, QTI_FILE, ANKI, GIFT, AIKEN, TYPED];

export const ARCHIVE_READERS: readonly ArchiveReader[] = [WORD, QTI_PACKAGE, ANKI_PACKAGE];
