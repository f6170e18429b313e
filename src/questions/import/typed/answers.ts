// A block's answers: which kind of question it is, and what its key says.

import * as say from '../../../messages/compiled/codes/readers.ts';
import type { Coded } from '../../../messages/format.ts';
import { quoted } from '../../validity.ts';
import { type Answers, matchingOf, orderingOf } from '../graded.ts';
import { choiceOf } from '../harvest.ts';
import type { Parts } from '../parts.ts';
import { splitPairs } from '../sheet/option-list.ts';
import { type TruthHabit, truthAnswers } from '../sheet/truth.ts';
import { truthOf } from '../words.ts';
import { choicesOf } from './block.ts';
import { asksFor } from './captions.ts';
import { isNext, NAME } from './labels.ts';
import type { List } from './lists.ts';
import { emphasised, optionOf, signed } from './marks.ts';
import { asExplanation, bareKey, type Choice, named, placesOfNames } from './written-key.ts';

export interface Asked {
  readonly text: string;
  readonly key: string | undefined;
  readonly parts: Parts;
}

export type Outcome = Answers & { readonly whyKeyless?: Coded };

const sorted = (places: readonly number[]) => [...places].sort().join();

export function pickedOf(options: readonly string[], places: readonly number[], isAny = false): Answers {
  const correct = places.map((place) => options[place] ?? '');
  if (correct.length > 1 && !isAny) return { kind: 'multiple', options, correct };
  const [yes, no] = options.map((option) =>
    option.length > 1 ? truthOf(option.replace(/\.$/, '')) : undefined,
  );
  const choice = choiceOf(options, correct);
  const isTruth = options.length === 2 && yes === true && no === false && correct.length < 2;
  return isTruth ? { ...choice, kind: 'trueFalse' } : choice;
}

/** With no key, the list may be its own: pairs, or steps in their order. */
function selfKeyed({ text, parts }: Asked, list: List, options: readonly string[]): Answers | undefined {
  const pairs = splitPairs(options);
  const hasArrows = options.every((option) => /->|→|↔|=>/.test(option)) && list.family !== 'western';
  if (pairs && (asksFor('matching', text) || hasArrows) && !/[?？]$/.test(text))
    return matchingOf(pairs.map(([left = '', right = '']) => [left, right]));
  if (!/digits|bullet|plain/.test(list.family) || /[?？]$/.test(text) || !asksFor('ordering', text))
    return undefined;
  parts.warn(say.orderAsWritten);
  return orderingOf(options);
}

/** A key that names every option gives their order. */
const isOrderOf = (options: readonly string[], places: readonly number[], question: string) =>
  new Set(places).size === options.length &&
  options.length > 2 &&
  (places.join() !== sorted(places) || asksFor('ordering', question));

const skipsLabel = (choices: readonly Choice[]) =>
  choices.some(
    ({ name }, place) => name && place > 0 && !isNext(choices[place - 1]?.name ?? '', name) && name !== 'ii',
  );

export function listAnswers(asked: Asked, list: List): Outcome {
  const { key, text, parts } = asked;
  const all = list.items.map(optionOf);
  const choices = choicesOf(list);
  const signs = signed(all);
  const emphasis = emphasised(list.items);
  const found = key ? named(key, choices) : undefined;
  const marked = signs.length > 0 ? signs : (emphasis?.places ?? []);
  const areSignsKey = signs.length > 0 && (!found || sorted(found.places) === sorted(signs));
  const options = all.map(({ body, written }) => parts.option(areSignsKey ? body : written));
  const isMarkSure = signs.length > 0 || emphasis?.isSure;
  if (skipsLabel(choices)) parts.warn(say.labelsOutOfOrder);
  if (!key && marked.length === 0) return selfKeyed(asked, list, options) ?? pickedOf(options, []);
  if (!key) {
    if (!isMarkSure) parts.warn(say.keyFromEmphasis);
    return pickedOf(options, marked);
  }
  if (!found) return { ...pickedOf(options, []), whyKeyless: say.keyNamesNone({ key: quoted(key) }) };
  const { places, rest, isInDoubt } = found;
  const explanation = asExplanation(rest);
  if (isInDoubt) parts.warn(say.keyInDoubt);
  if (isOrderOf(options, places, text))
    return { ...orderingOf(places.map((place) => options[place] ?? '')), explanation };
  if (marked.length > 0 && sorted(marked) !== sorted(places) && isMarkSure) parts.warn(say.keysDisagree);
  return { ...pickedOf(options, places, / or /.test(key.slice(0, key.length - rest.length))), explanation };
}

const PAIR = new RegExp(
  String.raw`(?<![\p{L}\d])(${NAME})[.)]?\s?(?:[-–—:=→]|->)?\s?\(?(${NAME})(?!\p{L})`,
  'gu',
);

/** Two lists, and a key such as "1-b, 2-a" or "b, a". */
export function matchedLists(key: string, one: List, other: List): Answers | undefined {
  const [left, right] = [choicesOf(one), choicesOf(other)];
  const place = (name: string, side: typeof left) =>
    side.findIndex(
      (_, at) =>
        side[at]?.name &&
        placesOfNames(name, side)?.[0] === at &&
        /\d/.test(name) === /\d/.test(side[at].name),
    );
  const partners = new Map<number, number>();
  for (const [, first = '', second = ''] of key.slice(0, 500).matchAll(PAIR)) {
    const [from, to] = place(first, left) >= 0 ? [first, second] : [second, first];
    partners.set(place(from, left), place(to, right));
  }
  const inOrder = placesOfNames(/^\d+$/.test(key) ? [...key].join() : key, right);
  const places = inOrder?.length === left.length ? inOrder : left.map((_, at) => partners.get(at) ?? -1);
  if (places.includes(-1)) return undefined;
  const options = right.map(({ text }) => text);
  return matchingOf(
    left.map(({ text }, at) => [text, options[places[at] ?? 0] ?? '']),
    options,
  );
}

const LONGEST_TYPED = 60;

/** The key of a question that has no options, and what was said after it. */
export function splitKey(written: string): [string, string] {
  const key = bareKey(written);
  const [, word = '', said = ''] = /^([\p{L}\p{M}]+|\S)\s?[.,:;!。，(（–—-](.*)/su.exec(key) ?? [];
  if (word.length > 1 && truthOf(word) !== undefined) return [word, key.slice(key.length - said.length - 1)];
  const [, answer = key, rest = ''] =
    /^(.+?)((?: [–—] (?!\d)| - (?=\p{L}{3})|\n|\t| \((?=[^()]*\p{L}{2}[^()]*\)\.?$)|(?<=\p{Ll}{4}|\d)\. (?=\p{Lu}\p{Ll}* )).*)/su.exec(
      key,
    ) ?? [];
  return [answer.replace(/(?<!\.\p{L})[.。]$/u, ''), rest];
}

export function openAnswers({ text, key, parts }: Asked, habit: TruthHabit, isTrueFalse: boolean): Outcome {
  if (!key)
    return isTrueFalse
      ? { kind: 'trueFalse', options: ['True', 'False'], correct: [] }
      : { kind: 'typed', options: [], correct: [] };
  const [answer, rest] = splitKey(key);
  const isStatement =
    isTrueFalse || (/^[TFV√×✓✗✔✘○〇对错對錯ĐS]$/iu.test(answer) && !/[?？]$|___|\d ?[=+]/.test(text));
  const truth = truthAnswers(answer, isStatement ? habit.declared : habit.everywhere);
  if (truth) return { ...truth, explanation: asExplanation(rest) };
  const steps = answer.split(/\s*(?:->|→|>|,)\s*/);
  if (steps.length > 2 && asksFor('ordering', text))
    return { ...orderingOf(steps), explanation: asExplanation(rest) };
  const [, others] = /^\s*\((?:or|also accept|accept|also|o|ou|oder|или):? (.*)\)\.?$/i.exec(rest) ?? [];
  const explanation = others ? '' : asExplanation(rest);
  if (/^[-−]?\d+(\.\d+|,\d\d?)?$/.test(answer) && !others)
    return {
      kind: 'number',
      options: [],
      correct: [answer.replace(',', '.').replace('−', '-')],
      explanation,
    };
  if (/^[a-e]\)|^[a-e]$/i.test(answer)) parts.warn(say.optionsNotFound);
  else if (answer.length > LONGEST_TYPED) parts.warn(say.longTypedAnswer);
  const correct = [...answer.split(/(?<!\d) \/ | \| | OR /), ...(others?.split(/, | or /) ?? [])];
  return { kind: 'typed', options: [], correct, explanation };
}
