// The readers of everything but sheets and cards, in the order in which they are asked.
import { isAiken, readAiken } from './aiken.ts';
import { ANKI, ANKI_PACKAGE } from './anki.ts';
import type { ArchiveReader, TextReader } from './contract.ts';
import { GIFT } from './gift.ts';
import { isJson, readJson } from './json.ts';
import { MOODLE } from './moodle.ts';
import { QTI_FILE, QTI_PACKAGE } from './qti/package.ts';

export const TEXT_READERS: readonly TextReader[] = [
  { format: 'gauntlet', claim: (text) => (isJson(text) ? 'sure' : undefined), read: readJson },
  MOODLE,
  QTI_FILE,
  ANKI,
  GIFT,
  {
    format: 'aiken',
    claim: (text) => (isAiken(text) ? 'likely' : undefined),
    read(text, harvest) {
      readAiken(text, harvest);
      return { format: 'aiken' };
    },
  },
];

export const ARCHIVE_READERS: readonly ArchiveReader[] = [QTI_PACKAGE, ANKI_PACKAGE];
