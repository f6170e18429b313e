import { type Random, shuffled } from '../core/random.ts';
import { isArranged, type Question } from './question.ts';

/** "All of the above" and its like, in a few languages: true only where it stands. */
const KEEPS_ITS_PLACE =
  /^(all|none|both|neither|any)( of)? (the )?(above|below|mentioned|listed|previous|these|them|those|options|answers)\b|^(all|none|both|neither)\W*$|\b(las|los|des|as) (anteriores|précédentes)|ci-dessus|oben genannten|(все|ни один|ничего).*(перечисленн|варианты|ответы)/i;

/** "Both A and C": every option must then stay where it is. */
const NAMES_OTHER_OPTIONS =
  /^([Bb]oth |[Oo]nly |[Oo]ptions? |[Aa]nswers? )?\(?[A-Ea-e]\)?(, ?\(?[A-Ea-e]\)?)*,? (and|or|&) \(?[A-Ea-e]\)?( only)?\.?$/;

/** The patterns cost more than the rest of asking, and a class is asked each question many times. */
const looseByQuestion = new WeakMap<Question, readonly string[]>();

/** The options that may move. */
function looseOptions(question: Question): readonly string[] {
  const { kind, options } = question;
  let loose = looseByQuestion.get(question);
  if (!loose) {
    const isFixed = kind === 'trueFalse' || options.some((option) => NAMES_OTHER_OPTIONS.test(option));
    loose = isFixed ? [] : options.filter((option) => !KEEPS_ITS_PLACE.test(option));
    looseByQuestion.set(question, loose);
  }
  return loose;
}

/** Shuffled, since in many real files every key is the first option. */
export function shuffledOptions(question: Question, random: Random): string[] {
  const { kind, options } = question;
  const loose = isArranged(kind) ? options : looseOptions(question);
  const order = shuffled(random, loose);
  if (loose.length === options.length) return order;
  return options.map((option) => (loose.includes(option) ? (order.shift() ?? option) : option));
}
