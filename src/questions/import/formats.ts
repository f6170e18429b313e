// The readers of everything but sheets and cards, in the order in which they are asked.
import { isAiken, readAiken } from './aiken.ts';
import type { ArchiveReader, TextReader } from './contract.ts';
import { isGift, readGift } from './gift.ts';
import { isJson, readJson } from './json.ts';

export const TEXT_READERS: readonly TextReader[] = [
  { format: 'gauntlet', claim: (text) => (isJson(text) ? 'sure' : undefined), read: readJson },
  {
    format: 'gift',
    claim: (text) => (isGift(text) ? 'likely' : undefined),
    read(text, harvest) {
      readGift(text, harvest);
      return { format: 'gift' };
    },
  },
  {
    format: 'aiken',
    claim: (text) => (isAiken(text) ? 'likely' : undefined),
    read(text, harvest) {
      readAiken(text, harvest);
      return { format: 'aiken' };
    },
  },
];

export const ARCHIVE_READERS: readonly ArchiveReader[] = [];
