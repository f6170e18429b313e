// What this browser keeps for the teacher. Without storage, or with a damaged entry, the defaults serve.

import { attempt } from '../../../platform/attempt.ts';
import { browserMemory } from '../../../platform/browser/tab-memory.ts';
import { faultInOptions } from '../../rules/apply.ts';
import type { Game } from '../../rules/game.ts';
import type { LessonOptions } from '../../rules/options.ts';
import { shapedLike } from '../kept.ts';

const memoryOf = (name: string) => browserMemory(`summit-host.${name}`);

export function recall<Value extends object>(
  name: string,
  usual: Value,
  isSound: (value: Value) => boolean,
): Value {
  const value = shapedLike(usual, memoryOf(name).readJson());
  return attempt(() => isSound(value)) ? value : usual;
}

export const remember = (name: string, value: object): void => memoryOf(name).write(JSON.stringify(value));

export const lastOptions = ({
  rules,
  usualOptions,
}: {
  rules: Game;
  usualOptions: LessonOptions;
}): LessonOptions => recall('options', usualOptions, (options) => !faultInOptions(rules, options));
