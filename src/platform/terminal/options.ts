import type { Command } from 'commander';
import { Refusal } from '../../core/refusal.ts';
import { type Tier, tierNamed } from '../../core/tiers.ts';

export const tierOption = (name: string): Tier => tierNamed(name, Refusal);

export const wholeOption =
  (flag: string, least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Refusal(`${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
  };

/** `first` and the `count` - 1 seeds after it. */
export function* seedsFrom(first: string, count: number): Generator<string> {
  if (count > 1 && !/^-?\d+$/.test(first)) {
    throw new Refusal(`Counting from a seed needs a whole number, not "${first}".`);
  }
  yield first;
  for (let offset = 1; offset < count; offset++) yield String(BigInt(first) + BigInt(offset));
}

/** A command's own options would be silently lost on its subcommand. */
export function refuseEarlyOptions(parent: Command, child: Command): void {
  if (Object.keys(parent.opts()).length > 0) throw new Refusal(`Put the options after "${child.name()}".`);
}
