import { type Random, shuffled } from '../core/random.ts';
import { isArranged, type Question } from './question.ts';

/** "All of the above" and its like, in a few languages: true only where it stands. */
const KEEPS_ITS_PLACE =
  /^(all|none|both|neither|any)( of)? (the )?(above|below|mentioned|listed|previous|these|them|those|options|answers)\b|^(all|none|both|neither)\W*$|\b(las|los|des|as) (anteriores|précédentes)|ci-dessus|oben genannten|(все|ни один|ничего).*(перечисленн|варианты|ответы)/i;

/** "Both A and C": every option must then stay where it is. */
const NAMES_OTHER_OPTIONS =
  /^([Bb]oth |[Oo]nly |[Oo]ptions? |[Aa]nswers? )?\(?[A-Ea-e]\)?(, ?\(?[A-Ea-e]\)?)*,? (and|or|&) \(?[A-Ea-e]\)?( only)?\.?$/;

/** Shuffled, since in many real files every key is the first option. */
export function shuffledOptions({ kind, options }: Question, random: Random): string[] {
  if (isArranged(kind)) return shuffled(random, options);
  if (kind === 'trueFalse' || options.some((option) => NAMES_OTHER_OPTIONS.test(option))) return [...options];
  const loose = options.filter((option) => !KEEPS_ITS_PLACE.test(option));
  const order = shuffled(random, loose).values();
  return options.map((option) => (loose.includes(option) ? (order.next().value ?? option) : option));
}
