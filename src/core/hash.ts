// A fast 32-bit hash that shows where two runs part. It is no defence against forgery.

export const EMPTY_HASH = 0x811c9dc5 | 0;

const bits = new DataView(new ArrayBuffer(8));

function mixWord(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

export function mixNumber(hash: number, value: number): number {
  // Adding zero turns -0, which JSON cannot carry, into 0.
  bits.setFloat64(0, value + 0);
  return mixWord(mixWord(hash, bits.getInt32(0)), bits.getInt32(4));
}

function mixText(hash: number, text: string): number {
  let mixed = mixWord(hash, text.length);
  for (let index = 0; index < text.length; index++) mixed = mixWord(mixed, text.charCodeAt(index));
  return mixed;
}

const isObject = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null;

/** Mixes in plain data as JSON would carry it, whatever the order of its keys. */
export function mixData(hash: number, data: unknown): number {
  if (typeof data === 'number') return mixNumber(hash, data);
  if (Array.isArray(data)) return data.reduce<number>(mixData, mixWord(hash, data.length));
  if (!isObject(data)) return mixText(hash, String(data));
  return Object.entries(data)
    .filter(([, value]) => value !== undefined)
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .reduce((mixed, [key, value]) => mixData(mixText(mixed, key), value), hash);
}

/** Compares plain data as JSON would carry it: a key that holds `undefined` is as good as none. */
export function sameData(left: unknown, right: unknown): boolean {
  if (!isObject(left) || !isObject(right)) return left === right || Object.is(left, right);
  if (Array.isArray(left) || Array.isArray(right)) {
    const isAsLong = Array.isArray(left) && Array.isArray(right) && left.length === right.length;
    return isAsLong && left.every((item, index) => sameData(item, right[index]));
  }
  const [ours, theirs] = [new Map(Object.entries(left)), new Map(Object.entries(right))];
  return Object.keys({ ...left, ...right }).every((key) => sameData(ours.get(key), theirs.get(key)));
}

export function hashText(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}
