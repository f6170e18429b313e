// What this browser keeps for the teacher. Without storage, or with a damaged entry, the defaults serve.

import { DEFAULT_OPTIONS, faultInOptions, type Options } from '../../../games/summit/rules/options.ts';
import { browserShelf } from '../../../platform/browser/storage.ts';

const shelf = browserShelf('summit-host');

export function recall<Value extends object>(
  name: string,
  usual: Value,
  isSound: (value: Value) => boolean,
): Value {
  try {
    const stored = JSON.parse(shelf.read(name) ?? '{}');
    const known = Object.entries(usual).map(([key, value]) => [
      key,
      typeof stored[key] === typeof value ? stored[key] : value,
    ]);
    const value = Object.fromEntries(known);
    return isSound(value) ? value : usual;
  } catch {
    return usual;
  }
}

export function remember(name: string, value: object): void {
  shelf.update(name, () => JSON.stringify(value)).catch(() => {});
}

export const lastOptions = (): Options =>
  recall('options', DEFAULT_OPTIONS, (options) => !faultInOptions(options));
