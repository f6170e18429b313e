import type { Command } from 'commander';
import { Refusal } from '../../core/refusal.ts';
import { capitalised } from '../../core/text.ts';

/** Commander's "error: unknown option '--sed'\n(Did you mean --seed?)" as one of our sentences. */
export function asOneSentence(message: string): string {
  const text = message
    .replace(/^error: /, '')
    .replace(/\s*\n\(Did/, ' (did')
    .trim();
  return `${capitalised(text)}${text.endsWith('.') ? '' : '.'}`;
}

/** Commander takes a mistyped command for an extra argument. */
export function refuseStrayWords(command: Command): void {
  const names = command.commands.map((child) => child.name()).join(', ');
  if (!names) return;
  command.allowExcessArguments().hook('preAction', (parent, acting) => {
    const [word] = parent.args;
    if (parent === acting && word !== undefined) {
      throw new Refusal(`"${word}" is not a command of "${parent.name()}", which has: ${names}.`);
    }
  });
  command.commands.forEach(refuseStrayWords);
}
