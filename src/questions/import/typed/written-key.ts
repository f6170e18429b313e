// Which options a written key names: "B", "b) Iron", "A and C", "Iron, because…".

import { withoutPraise } from '../graded.ts';
import { mayBeTruths, truthOf } from '../words.ts';
import { roleOf } from './captions.ts';
import { asLatin, NAME, nameOf, placeOf, TICKS } from './labels.ts';

export interface Choice {
  /** Empty where options have no labels. */
  readonly name: string;
  readonly text: string;
}

export interface Named {
  readonly places: readonly number[];
  /** What was said after the key. */
  readonly rest: string;
  /** It could have been read in another way. */
  readonly isInDoubt?: boolean;
}

const loose = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .replace(/^["“«']|["”»']?[.。;,]?$/g, '')
    .trim();

const SIGNS = new RegExp(
  String.raw`^[\s*_❌${TICKS}\ufe0f]+|(?<![\s*${TICKS}\ufe0f])[\s*${TICKS}\ufe0f]+$|\s(?:PTS|DIF|REF|OBJ|TOP):.*`,
  'gsu',
);

/** Without its ticks, and the fields that test banks put after it. */
export const bareKey = (key: string) => key.slice(0, 5000).replace(SIGNS, '').trim() || key;

function placeOfName(written: string, choices: readonly Choice[]): number {
  const name = nameOf(written);
  const tests: ((own: string, place: number) => boolean)[] = [
    (own) => own === name,
    (own) => asLatin(own) === asLatin(name),
    // Unlabelled options are counted, and ③ is also written 3.
    (own, place) => placeOf(name) === place && (!own || /[\d①-⑩]/.test(own + name)),
  ];
  for (const test of tests) {
    const places = choices.flatMap((choice, place) => (test(choice.name, place) ? place : []));
    if (places.length > 0) return places.length === 1 ? (places[0] ?? -1) : -1;
  }
  return -1;
}

function placeOfText(key: string, choices: readonly Choice[]): number {
  const exact = choices.findIndex(({ text }) => text === key);
  if (exact >= 0) return exact;
  const wanted = loose(key);
  const truth = mayBeTruths(choices.map(({ text }) => text)) ? truthOf(wanted) : undefined;
  const alike = choices.flatMap(({ text }, place) => (loose(text) === wanted ? place : []));
  if (alike.length > 0) return alike.length === 1 ? (alike[0] ?? -1) : -1;
  return truth === undefined ? -1 : choices.findIndex(({ text }) => truthOf(loose(text)) === truth);
}

const JOINER = String.raw`\s*(?:[,;，、،/&+>→–-]|->)\s*(?:and )?|\s(?:and|or|y|e|et|und|en|i|и|та|và|ve|dan|och|og|و)\s|[和と]`;
const JOINERS = new RegExp(JOINER, 'u');
const STARTS_JOINED = new RegExp(`^(?:${JOINER})`, 'u');
const ONLY_NAME = new RegExp(String.raw`^[(（[]?(${NAME})[)）\].．번]{0,2}$`, 'u');
const NAME_FIRST = new RegExp(
  String.raw`^[(（[]?(${NAME})(?:[)）\]][.:]?|[.．、:,，。](?!\d)|\s?[-–—=](?=\s)|(?<=[①-⑩])|(?=\s?[(（\n\t])|( ))\s*`,
  'u',
);

const whole = (places: readonly number[]) => (places.length > 0 && !places.includes(-1) ? places : undefined);

/** The places of a key that is nothing but labels. */
export function placesOfNames(key: string, choices: readonly Choice[]): readonly number[] | undefined {
  if (key.length > 60) return undefined;
  const isPacked = /^(?:[A-H]{2,8}|[А-Е]{2,6}|[①-⑩]{2,})$/.test(key) && new Set(key).size === key.length;
  const parts = isPacked
    ? [...key]
    : key
        .replace(/[.。]$/, '')
        .split(JOINERS)
        .flatMap((part) => part.split(' '));
  return whole(parts.map((part) => placeOfName(ONLY_NAME.exec(part)?.[1] ?? '?', choices)));
}

export function asExplanation(rest: string): string {
  const text = rest.replace(/^[\s.,;:。，)–—-]+/, '');
  return withoutPraise(/^[(（][^()]*[)）]\.?$/.test(text) ? text.replace(/^.|.\.?$/g, '') : text);
}

/** What follows an option's text at the start of `key`. */
function after(key: string, { text }: Choice): string | undefined {
  const own = text.replace(/[.。;]$/, '');
  const rest = key.slice(own.length);
  return own && loose(key.slice(0, own.length)) === loose(own) && !/^[\p{L}\p{N}]|^[.,]\d/u.test(rest)
    ? rest
    : undefined;
}

/** The longest option that `key` begins with, where what follows is set apart. */
function textFirst(key: string, choices: readonly Choice[]): Named | undefined {
  const [longest] = choices
    .map((choice, place) => ({ places: [place], rest: after(key, choice) }))
    .filter((each): each is { places: number[]; rest: string } =>
      /^$|^\s*[.,;:(（。\n–—]|^ - /.test(each.rest ?? '?'),
    )
    .sort((one, other) => one.rest.length - other.rest.length);
  return longest;
}

/** A label and a text that name different options name none. */
function nameFirst(key: string, choices: readonly Choice[], depth = 0): Named | undefined {
  const [head = '', name = '?', space] = NAME_FIRST.exec(key) ?? [];
  const place = placeOfName(name, choices);
  const choice = choices[place];
  if (!choice) return undefined;
  const said = key.slice(head.length);
  const unbracketed = said.replace(/^[(（"“]/, '');
  const other = textFirst(said, choices) ?? textFirst(unbracketed.replace(/[)）"”]\.?$/, ''), choices);
  if (other && other.places[0] !== place && choices[other.places[0] ?? 0]?.text !== choice.text)
    return undefined;
  const rest = after(said, choice) ?? after(unbracketed, choice)?.replace(/^["”）]/, '');
  if (rest === undefined)
    return {
      places: [place],
      rest: said,
      isInDoubt: space !== undefined && !/^(because|since|as|porque|car|weil)\b/.test(said),
    };
  const more =
    depth < choices.length && STARTS_JOINED.test(rest) && !/^\s*[–-]/.test(rest)
      ? nameFirst(rest.replace(STARTS_JOINED, ''), choices, depth + 1)
      : undefined;
  return more && !more.isInDoubt
    ? { places: [place, ...more.places], rest: more.rest }
    : { places: [place], rest };
}

/** Without a word before its label, as in "option B". */
function withoutFiller(written: string): string {
  const [lead = '', word = ''] = /^(\p{L}{3,20}) (?=\(?[\p{L}\d](?![\p{L}\d]))/u.exec(written) ?? [];
  const isFiller =
    word && (/answer|options/.test(roleOf(word)) || /^(letter|letra|lettre|both)$/i.test(word));
  return isFiller ? written.slice(lead.length) : written;
}

/** A key that is only labels, or only one option's text. A label that an option really has comes first. */
function namedWhole(key: string, placeAsText: number, choices: readonly Choice[]): Named | undefined {
  const places = placesOfNames(key, choices);
  const isOwnLabel =
    places?.length === 1 && choices[places[0] ?? 0]?.name === nameOf(ONLY_NAME.exec(key)?.[1] ?? '?');
  if (!places || (!isOwnLabel && placeAsText >= 0))
    return placeAsText >= 0 ? { places: [placeAsText], rest: '' } : undefined;
  const hasOtherReading =
    placeAsText >= 0 ? placeAsText !== places[0] : !/[\d①-⑩]/.test(choices[0]?.name ?? '');
  return { places, rest: '', isInDoubt: /^\d$/.test(key) && hasOtherReading };
}

export function named(written: string, choices: readonly Choice[]): Named | undefined {
  const asText = placeOfText(written, choices);
  const key = bareKey(asText < 0 ? withoutFiller(written) : written);
  const found = namedWhole(key, asText < 0 ? placeOfText(key, choices) : asText, choices);
  if (found) return found;
  const texts = whole(
    key.split(/\s*(?:[,;，、>→]|->)\s*(?:and )?| and | [-–] /, 12).map((part) => placeOfText(part, choices)),
  );
  if (texts) return { places: texts, rest: '' };
  const [, names = '', rest = ''] = /^(.{3,40}?)(?:\. | [-–—] | ?(?=[(（\n]))(.*)/s.exec(key) ?? [];
  const several = placesOfNames(names, choices);
  if (several && several.length > 1) return { places: several, rest };
  const byName = nameFirst(key, choices);
  return byName && !byName.isInDoubt ? byName : (textFirst(key, choices) ?? byName);
}
