// What commands print when they are not playing.

import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { printable } from '../../core/text.ts';
import { attempt } from '../attempt.ts';
import { writing } from '../storage/files.ts';

/** `process.stdout` ignores a short write to a file, so that a full disk would cut the output in silence. */
const printToFile = (text: string) =>
  writing('the output file', () => writeFileSync(process.stdout.fd, text));

/** Waits for a slow reader, so that long output never piles up in memory. */
export async function print(text: string): Promise<void> {
  // Not every handle that Windows gives a program can be asked what it is.
  if (attempt(() => fstatSync(process.stdout.fd).isFile())) printToFile(text);
  else if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const printLines = (lines: readonly string[]): Promise<void> =>
  print(`${lines.map(printable).join('\n')}\n`);

export const printJson = (value: unknown): Promise<void> => print(`${JSON.stringify(value)}\n`);

export function warn(sentence: string): void {
  process.stderr.write(`${printable(sentence)}\n`);
}

/** Passes `items` through, counting them off on standard error if that is a terminal. */
export function* withProgress<Item>(label: string, total: number, items: Iterable<Item>): Generator<Item> {
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  let done = 0;
  let shown = -1;
  for (const item of items) {
    const percent = Math.floor((100 * done++) / total);
    if (percent !== shown) show(`${label} ${percent}%`);
    shown = percent;
    yield item;
  }
  show('');
}
