// The shipped levels' files as they are, so that `check` can say what is wrong with one that does not load.
import mouth from './L1_mouth.json' with { type: 'json' };
import esophagus from './L2_esophagus.json' with { type: 'json' };
import stomach from './L3_stomach.json' with { type: 'json' };
import smallIntestine from './L4_small_intestine.json' with { type: 'json' };
import colon from './L5_colon.json' with { type: 'json' };
import { normalised } from './spelling.ts';

export const SHIPPED: readonly { readonly id: string }[] = [mouth, esophagus, stomach, smallIntestine, colon];

/** Whether `name` is the id, or a short form of it: "L2", "2" or "esophagus" for "L2_esophagus". */
export function isCalled(id: string, name: string): boolean {
  const [number = '', ...words] = id.split('_');
  return [id, number, number.slice(1), words.join('')].map(normalised).includes(normalised(name));
}
