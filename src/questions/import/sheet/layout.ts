// Tells each column's role from what it holds. A header's hints count for much, but the cells can overrule them.
import * as say from '../../../messages/compiled/codes/sheet.ts';
import type { Coded } from '../../../messages/format.ts';
import { columnLetters, type Role } from '../../columns.ts';
import { isMarks } from '../keys.ts';
import { bestOf, commonest, mean, type Row, sampleOf, shareOf } from '../table.ts';
import { kindNamed, truthOf } from '../words.ts';
import { type Header, headsCards } from './header.ts';
import { type Candidate, keyCandidates, optionColumns, type Scene } from './key-column.ts';
import { emphasised, splitAtLabels, unstarred } from './option-list.ts';
import {
  isLink,
  isNumeric,
  isTicks,
  likeness,
  type Profile,
  profilesOf,
  tickOf,
  variety,
} from './profile.ts';
import { truthPairOf } from './truth.ts';

/** By column. */
export type Roles = ReadonlyMap<number, Role>;

/** Why columns are in doubt, and the readings on offer, of which the one in use is the first. */
interface Doubt<Reading> {
  readonly text: Coded;
  readonly readings: readonly { id: string; label: Coded; roles: Reading }[];
}

export interface Layout {
  readonly roles: Roles;
  /** Whether the keys bear it out. */
  readonly isProven: boolean;
  readonly doubt?: Doubt<Roles>;
  /** Columns with no role that might matter. */
  readonly unused: readonly number[];
}

/** Which columns hold the answers. */
interface Answers {
  readonly roles: readonly (readonly [Profile, Role])[];
  readonly isProven?: boolean;
  readonly doubt?: Doubt<Answers['roles']>;
}

const all = (profiles: readonly Profile[], role: Role) => profiles.map((profile) => [profile, role] as const);

const hinted = (profiles: readonly Profile[], ...hints: Profile['hint'][]) =>
  profiles.filter(({ hint }) => hints.includes(hint));

const fill = ({ values, cells }: Profile) => values.length / Math.max(cells.length, 1);

const titleOf = ({ column }: Profile) => columnLetters(column);

const HINT_WORTH: Partial<Record<string, number>> = {
  question: 4,
  term: 2.5,
  definition: 1.5,
  undefined: 0,
  skip: -0.5,
};

function questionColumn(profiles: readonly Profile[]): Profile | undefined {
  const worded = profiles.filter(
    ({ isSerial, values, hint }) =>
      (!isSerial || (hint === 'question' && !values.every(isNumeric) && profiles.length < 3)) &&
      (hint === 'question' || shareOf(values, (value) => isLink(value) || /^[\d.]+$/.test(value)) < 0.8),
  );
  const first = profiles.find(({ hint }) => hint === 'question');
  return (
    bestOf(worded.length > 0 || !first ? worded : [first], (profile) => {
      const { hint, asking, values, words } = profile;
      const shape = 2.5 * asking + variety(values) + Math.min(words, 6) / 4;
      return (HINT_WORTH[String(hint)] ?? -3) + (1 + shape) * fill(profile) - 0.2 * worded.indexOf(profile);
    }) ?? first
  );
}

/** Each option has a column that says whether it is right: beside it, or in a block after them all. */
function tickedOptions({ free }: Scene): Answers | undefined {
  const ticks = free.filter(
    (profile) =>
      (profile.hint !== 'option' && isTicks(profile)) ||
      (profile.hint === 'key' && profile.values.length === 0),
  );
  const rest = free.filter((profile) => !ticks.includes(profile));
  if (ticks.length < 2) return undefined;
  const named = hinted(rest, 'option');
  const beside = (step: number) =>
    rest.filter(({ column }) => ticks.some((tick) => tick.column + step === column));
  const before = rest.filter(({ column }) => column < (ticks[0]?.column ?? 0)).slice(-ticks.length);
  const options = [named, beside(-1), beside(1), before].find(({ length }) => length === ticks.length);
  const hasTick =
    shareOf(ticks[0]?.cells ?? [], (_, row) => ticks.some(({ cells }) => tickOf(cells[row] ?? ''))) > 0.5;
  if (options && hasTick)
    return { roles: [...all(options, 'option'), ...all(ticks, 'tick')], isProven: true };
  // The header holds the options, such as "True" and "False".
  const isOneEach =
    shareOf(ticks[0]?.cells ?? [], (_, row) => ticks.filter(({ cells }) => cells[row]).length === 1) > 0.8;
  return isOneEach && ticks.every(({ name }) => name)
    ? { roles: all(ticks, 'tick'), isProven: true }
    : undefined;
}

/** With any unnamed neighbours that are like them, as under a header that stops short. */
function withNeighbours(named: readonly Profile[], free: readonly Profile[]): Profile[] {
  const run = [...named];
  for (const next of free) {
    const last = run.find(({ column }) => column === next.column - 1);
    if (last && !next.name && !run.includes(next) && likeness(last, next) > 0.45) run.push(next);
  }
  return run;
}

function rightAndWrong({ free }: Scene): Answers | undefined {
  if (!free.some(({ hint }) => hint === 'wrong')) return undefined;
  const others = hinted(free, 'wrong', 'option');
  const key =
    hinted(free, 'key')[0] ??
    hinted(free, 'answer', 'definition')[0] ??
    hinted(free, 'option')[0] ??
    hinted(free, undefined)[0];
  if (!key) return { roles: all(others, 'option') };
  const keys = [...new Set([key, ...hinted(free, 'key')])];
  const wrong = withNeighbours(others, free).filter((profile) => profile !== key);
  return { roles: [...all(keys, 'key'), ...all(wrong, 'wrong')], isProven: true };
}

/** Socrative, for one, gives each right letter a column of its own. */
function keyColumns(key: Profile, free: readonly Profile[]): Profile[] {
  const keys = [key];
  for (const next of free) {
    const isNext = next.column === (keys.at(-1)?.column ?? 0) + 1;
    const isSparse = !next.name && key.name !== '' && fill(next) < fill(key);
    const isNumbered =
      next.hint === 'key' && next.name.replace(/ \S{1,2}$/, '') === key.name.replace(/ \S{1,2}$/, '');
    if (isNext && (isNumbered || (isSparse && next.values.every(isMarks)))) keys.push(next);
  }
  return keys;
}

const CLOSE = 0.3;

function keyedOptions(scene: Scene): Answers | undefined {
  const rolesOf = ({ key, options }: Candidate) => [
    ...all(
      keyColumns(
        key,
        scene.free.filter((profile) => !options.includes(profile)),
      ),
      'key',
    ),
    ...all(options, 'option'),
  ];
  const [best, ...others] = keyCandidates(scene);
  if (!best) return undefined;
  const roles = rolesOf(best);
  const rivals = others.filter(
    (other) =>
      other.score > best.score - (other.key.hint ? 3 * CLOSE : CLOSE) &&
      other.picks !== best.picks &&
      !roles.some(([profile, role]) => profile === other.key && role === 'key'),
  );
  const readings = [best, ...rivals].map((each) => ({
    id: titleOf(each.key),
    label: say.keyIn({ column: titleOf(each.key) }),
    roles: rolesOf(each),
  }));
  const doubt = { text: say.whichKey({ column: titleOf(best.key) }), readings };
  return { roles, isProven: best.isProven, ...(rivals.length > 0 && { doubt }) };
}

/** The right option is starred, or stands out by its style. */
function markedOptions(
  { rows, question }: Scene,
  options: readonly Profile[],
  listOf: (row: number) => string[],
): Answers | undefined {
  const stylesOf = (row: Row) =>
    options.map(({ column }) => (row.cells[column] ? (row.styles?.[column] ?? '') : undefined));
  const usual = commonest(rows.flatMap(stylesOf).filter((style) => style !== undefined)) ?? '';
  const marked = shareOf(
    rows,
    (row, index) => unstarred(listOf(index)) || emphasised(stylesOf(row), usual).length > 0,
  );
  const inQuestion = shareOf(question.cells, (cell) => unstarred(splitAtLabels(cell)?.items ?? []));
  return Math.max(marked, inQuestion) >= 0.5 ? { roles: all(options, 'option'), isProven: true } : undefined;
}

function keyless(options: readonly Profile[], isNamed: boolean): Answers {
  const withRight = (id: 'first' | 'last', right: Profile | undefined) => ({
    id,
    label: say.rightIs[id],
    roles: options.map((profile) => [profile, profile === right ? 'key' : 'wrong'] as const),
  });
  const none = { id: 'none', label: say.rightIs.none, roles: all(options, 'option') };
  const [first, last] = [withRight('first', options[0]), withRight('last', options.at(-1))];
  if (options.length < 2) return none;
  return isNamed
    ? { roles: none.roles, doubt: { text: say.noKeyColumn, readings: [none, first, last] } }
    : { roles: first.roles, doubt: { text: say.firstTakenAsRight, readings: [first, last, none] } };
}

/** The key names none of the options, so it is the right answer and they are the wrong ones. */
function besideWrong(key: Profile, options: readonly Profile[]): Answers {
  const beside = {
    id: 'beside',
    label: say.keyBeside,
    roles: [...all([key], 'key'), ...all(options, 'wrong')],
  };
  const among = {
    id: 'among',
    label: say.keyAmong,
    roles: [...all([key], 'key'), ...all(options, 'option')],
  };
  const isNumbers = options.every(({ values }) => shareOf(values, isNumeric) > 0.5);
  const isPlaces =
    shareOf(
      key.values,
      (value) => /^\(?[a-j][.)] /i.test(value) || (isMarks(value) && !(isNumbers && isNumeric(value))),
    ) >= 0.5;
  if (isPlaces || key.values.length === 0) return among;
  return {
    roles: beside.roles,
    doubt: { text: say.keyTakenAsOption({ column: titleOf(key) }), readings: [beside, among] },
  };
}

/** Where no column is named as the key, and none names options. */
function unnamedAnswers({ free, rows, question }: Scene, options: readonly Profile[]): Answers | undefined {
  if (options.some(({ hint }) => hint)) return keyless(options, true);
  const truths = free.find((profile) => fill(profile) > 0.7 && truthPairOf(profile.values));
  if (truths && variety(truths.values) * rows.length > 1.5)
    return { roles: all([truths], 'key'), isProven: true };
  if (options.length > 2 || (options.length === 2 && question.asking >= 0.5)) return keyless(options, false);
  const answer = free.find(
    (profile) => profile.column > question.column && fill(profile) > 0.5 && !isLabel(profile),
  );
  return answer && { roles: all([answer], 'key') };
}

function answersOf(scene: Scene): Answers | undefined {
  const { free } = scene;
  const found = tickedOptions(scene) ?? rightAndWrong(scene) ?? keyedOptions(scene);
  if (found) return found;
  const named = [...hinted(free, 'key'), ...hinted(free, 'answer', 'definition')];
  const key = named.find(({ values }) => values.length > 0) ?? named[0];
  const { options, listOf } = optionColumns(scene, key);
  const marked = (!key || fill(key) < 0.5) && markedOptions(scene, options, listOf);
  if (marked) return { ...marked, roles: [...marked.roles, ...all(key ? [key] : [], 'key')] };
  if (!key) return unnamedAnswers(scene, options);
  const isLikeKey = options.length > 1 && mean(options.map((option) => likeness(key, option))) > 0.5;
  return isLikeKey || options.some(({ hint }) => hint)
    ? besideWrong(key, options)
    : { roles: all([key], 'key') };
}

/** A topic, a level or the like: a few values, over and over. */
const isLabel = ({ values }: Profile) =>
  values.length > 3 && variety(values) <= 0.5 && new Set(values).size < 15;

const countsRows = ({ values }: Profile) =>
  values.length > 2 && values.every((value, row) => Number(value) === row + 1);

const USUAL_SECONDS = /^(5|10|15|20|25|30|40|45|60|90|120|180|240|300)([.,]0+)?( ?s\w*)?$/;

const isSeconds = ({ values }: Profile) =>
  values.every((value) => USUAL_SECONDS.test(value)) &&
  values.some((value) => Number.parseInt(value, 10) > 10);

const KEPT_HINTS = ['explanation', 'picture', 'seconds', 'tolerance', 'kind', 'prompt', 'accepted'] as const;

function roleByItself(profile: Profile): Role | undefined {
  const { hint, values } = profile;
  // Blooket's mark for a typed question.
  if (values.length > 0 && values.every((value) => /^typing$/i.test(value))) return 'kind';
  if (hint === 'seconds' && values.length > 0 && !values.some((value) => /\d/.test(value))) return undefined;
  if (hint || values.length === 0) return KEPT_HINTS.find((role) => role === hint);
  if (shareOf(values, isLink) > 0.7)
    return values.some((value) => /\.(png|jpe?g|gif|webp)\b/i.test(value)) ? 'picture' : 'skip';
  const isKind = (value: string) => profile.words < 5 && truthOf(value) === undefined && kindNamed(value);
  return shareOf(values, isKind) > 0.8 && profile.asking === 0 ? 'kind' : undefined;
}

/** For a column that holds neither the question, an option nor the key. Nothing, if it might matter. */
function leftOverRole(profile: Profile, question: Profile, taken: Roles): Role | undefined {
  const { hint, values, words, column } = profile;
  const has = (role: Role) => [...taken.values()].includes(role);
  const isLast = [...taken].every(
    ([other, role]) => other < column || !['option', 'key', 'wrong'].includes(role),
  );
  const isAnswer = hint === 'answer' || hint === 'key';
  if (values.length === 0 || hint === 'skip' || profile.isSerial || countsRows(profile)) return 'skip';
  if (hint === 'option' || hint === 'wrong' || hint === 'question') return undefined;
  if (!has('explanation') && column > question.column && isLast && words >= 4 && !isLabel(profile))
    return 'explanation';
  if (isAnswer) return has('option') && fill(profile) > 0.5 ? 'skip' : 'accepted';
  if (!has('seconds') && !profile.name && isSeconds(profile)) return 'seconds';
  return isLabel(profile) || (new Set(values).size === 1 && values.length > 1) ? 'skip' : undefined;
}

function cardLayout(profiles: readonly Profile[]): Layout | undefined {
  const sides = hinted(profiles, 'term', 'definition');
  const term = hinted(sides, 'term')[0] ?? sides[0];
  const others = sides.filter((side) => side !== term);
  const definition = hinted(others, 'definition')[0] ?? others[0];
  if (!term || !definition) return undefined;
  const roles = new Map<number, Role>([
    [term.column, 'term'],
    [definition.column, 'definition'],
  ]);
  for (const { column } of hinted(profiles, 'explanation')) roles.set(column, 'explanation');
  const unused = profiles.filter(
    (each) => !roles.has(each.column) && each.hint !== 'skip' && !each.isSerial && !isLabel(each),
  );
  return { roles, isProven: true, unused: unused.map(({ column }) => column) };
}

/** Nothing, if no column could hold questions. */
export function layoutOf(body: readonly Row[], header: Header | undefined): Layout | undefined {
  const rows = sampleOf(body);
  const profiles = profilesOf(rows, header);
  if (header && headsCards(header)) return cardLayout(profiles);
  const own = new Map(profiles.map((profile) => [profile, roleByItself(profile)]));
  const question = questionColumn(profiles.filter((profile) => profile.hint || !own.get(profile)));
  if (!question) return undefined;
  // The header is out of step with its columns.
  if (question.hint === 'option' && header) return layoutOf(body, undefined);
  const free = profiles.filter(
    (profile) =>
      profile !== question &&
      !own.get(profile) &&
      !profile.isSerial &&
      !(['skip', 'register', 'question', 'term'] as Profile['hint'][]).includes(profile.hint),
  );
  const answers = answersOf({ rows, question, free }) ?? { roles: [] };

  function completed(chosen: Answers['roles']): Map<number, Role> {
    const roles = new Map(chosen.map(([{ column }, role]) => [column, role]));
    roles.set(question?.column ?? 0, 'question');
    for (const [{ column }, role] of own) if (role && !roles.has(column)) roles.set(column, role);
    for (const profile of profiles) {
      const role = roles.get(profile.column) ?? (question && leftOverRole(profile, question, roles));
      if (role) roles.set(profile.column, role);
    }
    return roles;
  }

  const roles = completed(answers.roles);
  const { doubt, isProven = false } = answers;
  return {
    roles,
    isProven,
    unused: profiles.map(({ column }) => column).filter((column) => !roles.has(column)),
    ...(doubt && {
      doubt: {
        ...doubt,
        readings: doubt.readings.map((each) => ({ ...each, roles: completed(each.roles) })),
      },
    }),
  };
}
