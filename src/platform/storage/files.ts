import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import stubborn from 'stubborn-fs';
import { type DocumentKind, oversized, type Parsed } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it would be larger than this system allows a file to be',
  EBUSY: 'another program is using it',
  ELOCKED: 'another Gauntlet keeps it locked',
};

export function fileRefusal(verb: 'read' | 'write', path: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  return code ? new Refusal(`Cannot ${verb} ${path}: ${CAUSES[code] ?? code}.`) : error;
}

/** Turns an error of the file system in `work` into a refusal that names `path`. */
export function writing(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw fileRefusal('write', path, error);
  }
}

/** Reads no more than the limit, so that a huge file or an endless pipe is refused at once. */
export function readBytes(path: string, kind: DocumentKind): Parsed<Uint8Array> {
  const bytes = Buffer.allocUnsafe(kind.maxBytes + 1);
  let length = 0;
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let read = 1; read > 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    throw fileRefusal('read', path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return length > kind.maxBytes ? oversized(kind) : { ok: true, value: bytes.subarray(0, length) };
}

export function readText(path: string, kind: DocumentKind): Parsed<string> {
  const bytes = readBytes(path, kind);
  return bytes.ok ? { ok: true, value: legacyHookDecode(bytes.value) } : bytes;
}

/** Windows refuses a rename while a virus scanner or an indexer has the file open. */
const RENAME_PATIENCE_MS = 1000;

/** The atomic writers on npm ignore a short write, and rename the stump into place. `writeFileSync` throws. */
function replaceFile(path: string, text: string, mode: number | undefined): void {
  const draft = join(dirname(path), `.gauntlet-${process.pid}-${Date.now()}.tmp`);
  try {
    writeFileSync(draft, text, { flag: 'wx', flush: true, mode: mode ?? 0o666 });
    // The umask may have narrowed it.
    if (mode !== undefined) stubborn.attempt.chmodSync(draft, mode);
    stubborn.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Writes all of `text`, or refuses and leaves the file as it was. `mode` is for a new file. */
export function writeText(path: string, text: string, mode?: number): void {
  writing(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old) accessSync(path, constants.W_OK);
    // A device, a pipe or a file in a read-only folder can only be written in place.
    if (old && (!old.isFile() || readOnlyPart(path))) writeFileSync(path, text);
    else replaceFile(old ? realpathSync(path) : path, text, old?.mode ?? mode);
  });
}

export const removeFile = (path: string): void => writing(path, () => rmSync(path, { force: true }));

/** Refuses now what `writeText` would refuse after the run that it was meant to keep. */
export function requireWritable(path: string): void {
  writing(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw { code: 'EISDIR' };
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  });
}

/** A rename would replace a read-only file, and root may write anywhere, so the mode is read instead. */
export function readOnlyPart(path: string): string | undefined {
  return [path, dirname(path)].find((part) => existsSync(part) && !(statSync(part).mode & 0o222));
}

export function canWrite(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Makes the folder of a file that the program keeps, or says why the file could not be written. */
export function prepareToWrite(path: string): void {
  writing(path, () => {
    const readOnly = readOnlyPart(path);
    if (readOnly) throw new Refusal(`Cannot write ${readOnly}: it is read-only.`);
    mkdirSync(dirname(path), { recursive: true });
  });
  requireWritable(path);
}

const STALE_LOCK_MS = 5000;

const ignoreSignal = () => {};

/** Runs `work` while no other process may write `path`. */
export async function withLock<Result>(path: string, work: () => Result): Promise<Result> {
  // Loaded late: the first frame does not need it.
  const lockfile = await import('proper-lockfile');
  // Its exit hook would die of the signal for a file past `ulimit -f`, unless someone else listens too.
  if (!process.listeners('SIGXFSZ').includes(ignoreSignal)) process.on('SIGXFSZ', ignoreSignal);
  prepareToWrite(path);
  try {
    const release = await lockfile.default.lock(path, {
      realpath: false,
      stale: STALE_LOCK_MS,
      // Outlasts the lock of a process that was killed while it held it.
      retries: { retries: 150, minTimeout: 10, maxTimeout: STALE_LOCK_MS / 60, randomize: true },
    });
    try {
      return work();
    } finally {
      await release();
    }
  } catch (error) {
    throw fileRefusal('write', path, error);
  }
}
