import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import * as say from '../../messages/compiled/codes/import.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import { Unreadable } from './harvest.ts';

/** A zip whose size has been checked. It is unpacked when a file is first asked for. */
export interface Archive {
  readonly names: readonly string[];
  bytes(name: string): Uint8Array | undefined;
  /** As UTF-8. */
  text(name: string): string | undefined;
}

function unzipped(packed: Uint8Array, filter: (entry: UnzipFileInfo) => boolean) {
  try {
    return unzipSync(packed, { filter });
  } catch {
    throw new Unreadable(say.damagedArchive);
  }
}

/** By the flags of its first file. */
const isEncrypted = (packed: Uint8Array) => ((packed[6] ?? 0) & 1) === 1;

/** The library unpacks by the archive's directory, whose sizes are checked here, and never beyond them. */
export function openArchive(packed: Uint8Array): Archive {
  if (isEncrypted(packed)) throw new Unreadable(say.encryptedArchive);
  const entries: UnzipFileInfo[] = [];
  // The filter is shown the whole directory, and unpacks nothing.
  unzipped(packed, (entry) => {
    entries.push(entry);
    return false;
  });
  const most = QUIZ_LIMITS.unpackedBytes;
  if (entries.reduce((total, { size, originalSize }) => total + Math.max(size, originalSize), 0) > most)
    throw new Unreadable(({ name }) => say.unpacksTooLarge({ name, megabytes: most / 1e6 }));
  // All at once: a QTI package has a file for each question, and each call reads the whole directory.
  let files: Map<string, Uint8Array> | undefined;
  const bytes = (name: string) => {
    files ??= new Map(Object.entries(unzipped(packed, () => true)));
    return files.get(name);
  };
  return {
    names: entries.map(({ name }) => name),
    bytes,
    text(name) {
      const found = bytes(name);
      return found && strFromU8(found);
    },
  };
}
