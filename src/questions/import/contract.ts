// What a format's reader offers to `readQuiz`. It fills a `Harvest`, or throws `Unreadable`.
import type { Format, Settings } from '../findings.ts';
import type { Archive } from './archive.ts';
import type { Harvest } from './harvest.ts';

export interface Contents {
  readonly format: Format;
  /** Without one, the set is named after the file. */
  readonly title?: string | undefined;
}

/**
 * How well a text fits a reader.
 * - `sure`: a signature says so, and nothing else is tried.
 * - `likely`: it has the format's own marks, and only a sheet with a header comes before it.
 * - `maybe`: it is read if it is not plainly a sheet or cards.
 */
export type Claim = 'sure' | 'likely' | 'maybe';

export interface TextReader {
  /** The text is decoded, and its lines end in `\n`. */
  claim(text: string): Claim | undefined;
  read(text: string, harvest: Harvest, settings: Settings): Contents | Promise<Contents>;
}

export interface ArchiveReader {
  claims(archive: Archive): boolean;
  read(archive: Archive, harvest: Harvest, settings: Settings): Contents | Promise<Contents>;
}
