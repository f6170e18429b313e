// What this browser keeps for the teacher. Without storage, or with a damaged entry, the defaults serve.

import { browserShelf } from '../../../platform/browser/storage.ts';
import { faultInOptions } from '../../rules/apply.ts';
import type { Game } from '../../rules/game.ts';
import type { LessonOptions } from '../../rules/options.ts';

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

export const lastOptions = ({
  rules,
  usualOptions,
}: {
  rules: Game;
  usualOptions: LessonOptions;
}): LessonOptions => recall('options', usualOptions, (options) => !faultInOptions(rules, options));
