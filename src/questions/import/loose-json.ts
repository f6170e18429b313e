// Question JSON as people and chatbots write it: the fields are told by their names, in any language.
import * as say from '../../messages/compiled/codes/readers.ts';
import type { Settings } from '../findings.ts';
import { QUIZ_LIMITS } from '../limits.ts';
import { quoted } from '../validity.ts';
import { matchingOf, orderingOf } from './graded.ts';
import { doubt, type Harvest, remarkOnSameKey } from './harvest.ts';
import { richIfHtml } from './markup/html.ts';
import { plainText } from './markup/page.ts';
import { Parts } from './parts.ts';
import { withoutLabels } from './sheet/option-list.ts';
import { type TruthHabit, truthHabit } from './sheet/truth.ts';
import { type Outcome, openAnswers, pickedOf } from './typed/answers.ts';
import { type Choice, named } from './typed/written-key.ts';
import { COLUMN_WORDS, kindNamed, truthOf, wordsOf } from './words.ts';

type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const ROLES = ['explanation', 'kind', 'wrong', 'right', 'picture', 'option', 'answer', 'question'] as const;

type Role = (typeof ROLES)[number] | 'text' | 'lettered' | 'pairs' | 'id';

function roleOfName(name: string): Role | undefined {
  const words = wordsOf(name.slice(0, 60));
  if (/^([a-h]|(opt|option|choice|answer|ans|opcion) ?([a-h]|\d))$/.test(words)) return 'lettered';
  if (/(^| )(id|number|no|num|count)$/.test(words) && !/correct|answer/.test(words)) return 'id';
  if (/^(pairs|matches|matching pairs)$/.test(words)) return 'pairs';
  if (words === 'items') return 'option';
  return /^(text[eo]?|title|content|body|value)$/.test(words)
    ? 'text'
    : ROLES.find((role) => COLUMN_WORDS[role].test(words));
}

type Roles = Map<Role | undefined, [string, unknown][]>;

/** Remembers what each name means, since every question repeats them. */
function sorter(): (fields: Fields) => Roles {
  const known = new Map<string, Role | undefined>();
  return (fields) => {
    const roles: Roles = new Map();
    for (const [name, value] of Object.entries(fields)) {
      if (!known.has(name)) known.set(name, roleOfName(name));
      const entries = roles.get(known.get(name)) ?? [];
      if (value !== null && value !== '') entries.push([name, value]);
      if (entries.length > 0) roles.set(known.get(name), entries);
    }
    return roles;
  };
}

type Sorter = ReturnType<typeof sorter>;

const firstOf = (roles: Roles, role: Role) => roles.get(role)?.[0]?.[1];

const scalar = (value: unknown) => (/string|number|boolean/.test(typeof value) ? String(value).trim() : '');

function textOf(value: unknown, sort: Sorter): string {
  if (!isRecord(value)) return scalar(value);
  const roles = sort(value);
  const texts = (['text', 'option', 'answer', 'question', 'lettered'] as const).flatMap(
    (role) => roles.get(role) ?? [],
  );
  const longest = texts.map(([, text]) => scalar(text)).filter(Boolean);
  return longest.find(({ length }) => length > 1) ?? longest[0] ?? scalar(value.label);
}

const listOf = (value: unknown) =>
  Array.isArray(value) ? value.slice(0, QUIZ_LIMITS.options ** 2) : value === undefined ? [] : [value];

interface Item {
  readonly text: string;
  readonly roles: Roles;
  readonly choices: readonly (Choice & { readonly field: string; readonly isRight: boolean })[];
  readonly keys: readonly unknown[];
  /** The key's field is called an index. */
  readonly isIndex: boolean;
}

function choicesIn(entries: readonly (readonly [string, unknown])[], sort: Sorter): Item['choices'] {
  const written = entries.map(([, value]) => textOf(value, sort));
  const texts = withoutLabels(written) ?? written;
  return entries.map(([own, value], place) => {
    const field = (isRecord(value) && scalar(value.id ?? value.key ?? value.letter ?? value.label)) || own;
    const isRight = isRecord(value) && /^(true|1|yes)$/i.test(scalar(firstOf(sort(value), 'right')));
    const name = /^\p{L}$/u.test(field) ? field.toLowerCase() : '';
    // As in {"Iron": true, "Wood": false}.
    return typeof value === 'boolean' && own
      ? { name: '', field, text: own, isRight: value }
      : { name, field, text: texts[place] ?? '', isRight };
  });
}

const entriesIn = (list: unknown) =>
  isRecord(list)
    ? Object.entries(list).slice(0, QUIZ_LIMITS.options ** 2)
    : listOf(list).map((value) => ['', value] as const);

function itemOf(fields: Fields, sort: Sorter): Item | undefined {
  const roles = sort(fields);
  const text = (['question', 'text'] as const)
    .flatMap((role) => roles.get(role) ?? [])
    .map(([, value]) => (typeof value === 'number' ? '' : textOf(value, sort)))
    .find(Boolean);
  const answers = [...(roles.get('right') ?? []), ...(roles.get('answer') ?? [])];
  const isList = ([, value]: [string, unknown]) => typeof value === 'object';
  const holdsOptions = (entry: [string, unknown]) =>
    isList(entry) &&
    (answers.length > 1 ||
      entriesIn(entry[1]).some(([, each]) => isRecord(each) || typeof each === 'boolean'));
  const list =
    roles.get('option')?.find(isList) ??
    (roles.has('lettered') ? undefined : roles.get('answer')?.find(holdsOptions));
  const [keyName = '', key] = answers.find((entry) => entry !== list) ?? [];
  const spread = [...(roles.get('lettered') ?? []), ...(roles.get('option') ?? [])];
  if (!text || (!list && key === undefined && spread.length === 0 && !roles.has('pairs'))) return undefined;
  // {"q": …, "a": …}
  if (!list && spread.length === 1 && key === undefined)
    return { text, roles, choices: [], keys: listOf(spread[0]?.[1]), isIndex: false };
  const shortKey = list && key === undefined ? firstOf(roles, 'lettered') : undefined;
  const choices = choicesIn(list ? entriesIn(list[1]) : spread, sort);
  return { text, roles, choices, keys: listOf(key ?? shortKey), isIndex: /ind(ex|ice)|idx/i.test(keyName) };
}

const DEEPEST = 8;

/** Nothing stands for an entry of a list of questions that is not one. */
function itemsIn(value: unknown, sort: Sorter, depth = 0): (Item | undefined)[] {
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return [];
  const own = isRecord(value) ? itemOf(value, sort) : undefined;
  if (own) return [own];
  const lists = Object.values(value).map((each) => itemsIn(each, sort, depth + 1));
  const isOfQuestions = Array.isArray(value) && lists.some(({ length }) => length === 1);
  return lists.flatMap((items) => (items.length === 0 && isOfQuestions ? [undefined] : items));
}

const isCount = (key: unknown) => /^\d{1,2}$/.test(scalar(key));

/** Whether keys that are numbers count from 0 or from 1, or are the options' own text. */
function countingOf(items: readonly Item[], harvest: Harvest, settings: Settings): string {
  const keyed = items.filter(({ choices }) => choices.length > 0);
  const counted = keyed.filter(({ keys }) => keys.length > 0 && keys.every(isCount));
  const fits = (test: (key: string, item: Item) => boolean) =>
    counted.every((item) => item.keys.every((key) => test(scalar(key), item)));
  const isText = fits((key, { choices, isIndex }) => !isIndex && choices.some(({ text }) => text === key));
  if (isText && (counted.length < keyed.length || fits((_, { keys }) => typeof keys[0] === 'string')))
    return 'text';
  if (fits((key, { choices }) => choices.some(({ field }) => field === key))) return 'field';
  const readings = [
    { id: 'zero', label: say.keysFromZero, isFit: fits((key, { choices }) => Number(key) < choices.length) },
    {
      id: 'one',
      label: say.keysFromOne,
      isFit: fits((key, { choices }) => key !== '0' && Number(key) <= choices.length),
    },
    { id: 'text', label: say.keysAsText, isFit: isText },
  ];
  // Fields that are numbered from 1 suggest keys that are.
  if (counted[0]?.choices[0]?.field.endsWith('1')) readings.unshift(...readings.splice(1, 1));
  const fitting = readings.filter(({ isFit }) => isFit);
  if (fitting.length === 1) return fitting[0]?.id ?? '';
  return doubt(harvest, settings, {
    name: 'keys',
    text: say.keysMayCount,
    readings: fitting.length > 0 ? fitting : readings,
  });
}

function placesOf(key: string, { choices }: Item, counting: string): readonly number[] {
  const place = (test: (choice: Item['choices'][number]) => boolean) => choices.findIndex(test);
  if (isCount(key) && /zero|one/.test(counting)) return [Number(key) - Number(counting === 'one')];
  const byField = place(({ field }) => field === key);
  const byText = place(({ text }) => text === key);
  if (isCount(key) && counting === 'text') return [byText];
  if (byField >= 0 || (byText >= 0 && counting !== 'letters')) return [byField >= 0 ? byField : byText];
  const found = named(key, choices);
  return found && !found.isInDoubt ? found.places : [-1];
}

function pairsIn(value: unknown): [string, string][] {
  return entriesIn(value).map(([name, each]) => {
    const [left, right] = typeof each === 'object' && each ? Object.values(each).slice(-2) : [name, each];
    return [scalar(left), scalar(right)];
  });
}

interface Habits {
  readonly counting: string;
  readonly truth: TruthHabit;
  readonly sort: Sorter;
}

type NamedKind = ReturnType<typeof kindNamed>;

const listedKeys = (kind: NamedKind, keys: string[]): Outcome =>
  kind === 'ordering' ? orderingOf(keys) : { kind: 'typed', options: [], correct: keys };

const isStatement = (kind: NamedKind, [key = 'true']: string[]) =>
  kind === 'trueFalse' && truthOf(key) !== undefined;

function outcomeOf(item: Item, { counting, truth, sort }: Habits, parts: Parts): Outcome {
  const { text, roles, choices } = item;
  const kind = kindNamed(scalar(firstOf(roles, 'kind')));
  const option = (each: string) => parts.option(/html/i.test(text) ? plainText(each) : richIfHtml(each));
  if (roles.has('pairs') || (kind === 'matching' && isRecord(item.keys[0])))
    return matchingOf(pairsIn(firstOf(roles, 'pairs') ?? (item.keys.length > 1 ? item.keys : item.keys[0])));
  const keys = item.keys.map((key) => textOf(key, sort)).filter(Boolean);
  const wrong = (roles.get('wrong') ?? []).flatMap(([, value]) => listOf(value)).map(scalar);
  if (choices.length === 0) {
    if (wrong.length > 0) return pickedOf([...keys, ...wrong].map(option), [...keys.keys()]);
    return keys.length > 1
      ? listedKeys(kind, keys)
      : openAnswers({ text, key: keys[0], parts }, truth, isStatement(kind, keys));
  }
  const options = choices.map((choice) => option(choice.text));
  const flagged = choices.flatMap(({ isRight }, place) => (isRight ? place : []));
  const places = keys.length > 0 ? keys.flatMap((key) => placesOf(key, item, counting)) : flagged;
  if (places.some((place) => !options[place]))
    return { ...pickedOf(options, []), whyKeyless: say.keyNamesNone({ key: quoted(keys.join()) }) };
  return kind === 'ordering'
    ? { ...orderingOf(places.map((place) => options[place] ?? '')), options }
    : pickedOf(options, places);
}

/** Returns whether it held questions. */
export function readLooseJson(data: unknown, harvest: Harvest, settings: Settings): boolean {
  const sort = sorter();
  const entries = itemsIn(data, sort);
  const items = entries.filter((item) => item !== undefined);
  const keys = items.flatMap(({ choices, keys }) => (choices.length > 0 ? keys.map(scalar) : []));
  const areLetters = keys.length > 0 && keys.every((key) => /^[a-h]$/i.test(key));
  const counting = areLetters ? 'letters' : countingOf(items, harvest, settings);
  const truth = truthHabit(items.flatMap(({ choices, keys }) => (choices.length > 0 ? [] : scalar(keys[0]))));
  for (const [index, item] of entries.entries()) {
    const parts = new Parts();
    if (!item) {
      parts.take(harvest, index + 1, say.notAQuestion);
      continue;
    }
    const picture = scalar(firstOf(item.roles, 'picture'));
    const stem = /html/i.test(item.text) ? plainText(item.text) : richIfHtml(item.text);
    const text = parts.stem(picture ? { ...stem, pictures: [picture] } : stem);
    const { whyKeyless, ...answers } = outcomeOf(item, { counting, truth, sort }, parts);
    const explanation = textOf(firstOf(item.roles, 'explanation'), sort) || answers.explanation;
    const code = scalar(
      item.roles.get(undefined)?.find(([name]) => /^(code|snippet|passage)/i.test(name))?.[1],
    );
    parts.take(
      harvest,
      index + 1,
      { ...answers, text: `${text}\n${code}`, explanation },
      undefined,
      whyKeyless,
    );
  }
  remarkOnSameKey(harvest);
  return items.length > 0;
}
