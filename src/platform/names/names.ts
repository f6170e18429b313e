import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { LIMITS } from '../limits.ts';

const BREAKS_OR_HALF_CHARACTERS = /[\p{Zl}\p{Zp}\p{Cs}]/u;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** A player's name as others will see it, in any script. */
export function nameOrRefuse(typed: string): string {
  const name = typed.trim().normalize('NFC').replace(/ +/g, ' ');
  if (printable(name) !== name || BREAKS_OR_HALF_CHARACTERS.test(name)) {
    throw new Refusal('A name cannot contain control characters.');
  }
  if (!VISIBLE.test(name)) throw new Refusal('A name cannot be empty.');
  if ([...name].length > LIMITS.nameLength) {
    throw new Refusal(`A name can have at most ${LIMITS.nameLength} characters.`);
  }
  return name;
}
