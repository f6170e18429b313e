import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import * as say from '../../messages/compiled/codes/server.ts';
import { LIMITS } from '../limits.ts';

const BREAKS_OR_HALF_CHARACTERS = /[\p{Zl}\p{Zp}\p{Cs}]/u;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** A player's name as others will see it, in any script. */
export function nameOrRefuse(typed: string, most: number = LIMITS.nameLength): string {
  const name = typed.trim().normalize('NFC').replace(/ +/g, ' ');
  if (printable(name) !== name || BREAKS_OR_HALF_CHARACTERS.test(name)) {
    throw new Refusal(say.name.hasControls);
  }
  if (!VISIBLE.test(name)) throw new Refusal(say.name.empty);
  if ([...name].length > most) {
    throw new Refusal(say.name.tooLong({ most }));
  }
  return name;
}
