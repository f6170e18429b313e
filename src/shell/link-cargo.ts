// Bytes that travel in a link: deflated, with a check sum, in letters that no chat or mail program changes.

import { deflateSync, inflateSync } from 'fflate';
import { EMPTY_HASH, hashText, mixData } from '../core/hash.ts';
import { Refusal } from '../core/refusal.ts';
import * as say from '../messages/compiled/links.ts';
import { attempt } from '../platform/attempt.ts';

export const LONGEST_CARGO = 16_000;

const VERSION = '1';
const SUM_LENGTH = 8;

const sumOf = (text: string) => hashText(mixData(EMPTY_HASH, text));

/** Undefined if it would be too long to open. The sum comes last, so that a link never ends in a sign. */
export function packCargo(bytes: Uint8Array): string | undefined {
  const packed = deflateSync(bytes, { level: 9 });
  if (packed.length > LONGEST_CARGO) return undefined;
  const letters = btoa(String.fromCharCode(...packed))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const text = VERSION + letters + sumOf(letters);
  return text.length > LONGEST_CARGO ? undefined : text;
}

/** Throws a Refusal for one that is cut off, altered, or holds more than `mostBytes`. */
export function unpackCargo(text: string, mostBytes: number): Uint8Array {
  if (text.length > LONGEST_CARGO) throw new Refusal(say.tooLong);
  const letters = text.slice(1, -SUM_LENGTH);
  if (!text.endsWith(sumOf(letters))) throw damagedLink();
  if (text[0] !== VERSION) throw new Refusal(say.otherVersion);
  const bytes = attempt(() => {
    const packed = Uint8Array.from(atob(letters.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    return inflateSync(packed, { out: new Uint8Array(mostBytes + 1) });
  });
  if (!bytes) throw damagedLink();
  if (bytes.length > mostBytes) throw new Refusal(say.tooLong);
  return bytes;
}

export const damagedLink = (): Refusal => new Refusal(say.damaged);
