import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { megabytes, QUIZ_LIMITS } from '../limits.ts';
import { Unreadable } from './harvest.ts';

/** A zip whose size has been checked. It is unpacked when a file is first asked for. */
export interface Archive {
  readonly packed: Uint8Array;
  readonly names: readonly string[];
  bytes(name: string): Uint8Array | undefined;
  /** As UTF-8. */
  text(name: string): string | undefined;
}

function unzipped(packed: Uint8Array, filter: (entry: UnzipFileInfo) => boolean) {
  try {
    return unzipSync(packed, { filter });
  } catch {
    throw new Unreadable('is cut off or damaged, so save or download it again');
  }
}

/** The library unpacks by the archive's directory, whose sizes are checked here, and never beyond them. */
export function openArchive(packed: Uint8Array): Archive {
  const entries: UnzipFileInfo[] = [];
  unzipped(packed, (entry) => entries.push(entry) < 0);
  const most = QUIZ_LIMITS.unpackedBytes;
  if (entries.reduce((total, { size, originalSize }) => total + Math.max(size, originalSize), 0) > most)
    throw new Unreadable(`would unpack to more than the ${megabytes(most)} allowed, so split it`);
  // All at once: a QTI package has a file for each question, and each call reads the whole directory.
  let files: Map<string, Uint8Array> | undefined;
  const bytes = (name: string) => {
    files ??= new Map(Object.entries(unzipped(packed, () => true)));
    return files.get(name);
  };
  return {
    packed,
    names: entries.map(({ name }) => name),
    bytes,
    text(name) {
      const found = bytes(name);
      return found && strFromU8(found);
    },
  };
}
