// Long work on a server's one thread, cut up so that its games go on meanwhile.
import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 10;

/** Lets sockets and timers run. One immediate alone can fire before they are next looked at. */
export async function giveWay(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

/** It also gives way at the end, so that what came before and what comes after never share a turn. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item, index: number) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(await map(item, results.length));
    if (performance.now() < sliceEnd) continue;
    await giveWay();
    sliceEnd = performance.now() + SLICE_MS;
  }
  await giveWay();
  return results;
}

export const bytesInSlices = async (texts: Iterable<string>): Promise<Buffer> =>
  Buffer.concat(await mapInSlices(texts, (text) => Buffer.from(text)));

/** As `JSON.stringify`, in parts: one for each item of the lists among its fields. */
export function* jsonParts(value: object): Generator<string> {
  let before = '{';
  for (const [name, field] of Object.entries(value)) {
    if (field === undefined) continue;
    yield `${before}${JSON.stringify(name)}:`;
    before = ',';
    if (!Array.isArray(field) || field.length === 0) yield JSON.stringify(field);
    else {
      for (const [index, item] of field.entries()) yield (index === 0 ? '[' : ',') + JSON.stringify(item);
      yield ']';
    }
  }
  yield before === '{' ? '{}' : '}';
}
