import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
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
  ELOCKED: 'another Gauntlet keeps it locked',
};

function refusal(verb: 'read' | 'write', path: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  return code ? new Refusal(`Cannot ${verb} ${path}: ${CAUSES[code] ?? code}.`) : error;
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
    throw refusal('read', path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return length > kind.maxBytes ? oversized(kind) : { ok: true, value: bytes.subarray(0, length) };
}

export function readText(path: string, kind: DocumentKind): Parsed<string> {
  const bytes = readBytes(path, kind);
  return bytes.ok ? { ok: true, value: legacyHookDecode(bytes.value) } : bytes;
}

/** For a file that the user named, which may be a device or a pipe. */
export function writeText(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw refusal('write', path, error);
  }
}

/** Refuses now what `writeText` would refuse after the run that it was meant to keep. */
export function requireWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw { code: 'EISDIR' };
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw refusal('write', path, error);
  }
}

/** A rename would replace a read-only file, and root may write anywhere, so the mode is read instead. */
export function readOnlyPart(path: string): string | undefined {
  return [path, dirname(path)].find((part) => existsSync(part) && !(statSync(part).mode & 0o222));
}

/** Makes the folder of a file that the program keeps, or says why the file could not be written. */
export function prepareToWrite(path: string): void {
  try {
    const readOnly = readOnlyPart(path);
    if (readOnly) throw new Refusal(`Cannot write ${readOnly}: it is read-only.`);
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw refusal('write', path, error);
  }
  requireWritable(path);
}

const STALE_LOCK_MS = 5000;

/** Runs `work` while no other process may write `path`, handing it an atomic writer. */
export async function withLock<Result>(
  path: string,
  work: (write: (path: string, text: string) => void) => Result,
): Promise<Result> {
  // Loaded late: the first frame does not need them.
  const [lockfile, atomic] = await Promise.all([import('proper-lockfile'), import('write-file-atomic')]);
  prepareToWrite(path);
  try {
    const release = await lockfile.default.lock(path, {
      realpath: false,
      stale: STALE_LOCK_MS,
      // Outlasts the lock of a process that was killed while it held it.
      retries: { retries: 150, minTimeout: 10, maxTimeout: STALE_LOCK_MS / 60, randomize: true },
    });
    try {
      return work(atomic.default.sync);
    } finally {
      await release();
    }
  } catch (error) {
    throw refusal('write', path, error);
  }
}
