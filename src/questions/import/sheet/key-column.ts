// Finds the key's column and the options' together: the right pair is the one in which each key names an option.
import { isMarks, labelsOf, readKey } from '../keys.ts';
import { bestOf, commonest, filled, mean, type Row, shareOf } from '../table.ts';
import { splitAtLabels, splitList, withoutLabels } from './option-list.ts';
import { likeness, type Profile } from './profile.ts';

export interface Scene {
  /** A sample. */
  readonly rows: readonly Row[];
  readonly question: Profile;
  /** The columns that may hold options or keys. */
  readonly free: readonly Profile[];
}

export interface Candidate {
  readonly key: Profile;
  readonly options: readonly Profile[];
  readonly score: number;
  readonly isProven: boolean;
  /** The same for two candidates that pick the same options in every row. */
  readonly picks: string;
}

const ALIKE = 0.36;

/** Neighbours that are alike. */
function runsIn(columns: readonly Profile[]): Profile[][] {
  const runs: Profile[][] = [];
  for (const profile of columns) {
    const run = runs.at(-1) ?? [];
    const isNext = run.at(-1)?.column === profile.column - 1;
    if (isNext && mean(run.map((earlier) => likeness(earlier, profile))) >= ALIKE) run.push(profile);
    else runs.push([profile]);
  }
  return runs.filter(({ length }) => length > 1);
}

const isPadding = ({ values }: Profile) => values.length === 0;

/** A time limit or points may stand after numeric options, and pass for one more. */
function withoutConstantEnd(run: readonly Profile[]): readonly Profile[] {
  const isConstant = (profile: Profile | undefined) => new Set(profile?.values).size === 1;
  const last = run.at(-1);
  const isSeconds = run.length > 4 && last?.values.every((value) => /^(10|20|30|60)$/.test(value));
  return isSeconds ||
    (run.length > 2 &&
      isConstant(last) &&
      !isConstant(run[0]) &&
      /^\d+$/.test(last?.values[0] ?? '') &&
      (last?.values.length ?? 0) > 1)
    ? run.slice(0, -1)
    : run;
}

function holdsLists({ values, hint }: Profile): boolean {
  const sizes = values.map((value) => splitList(value).length);
  if (hint === 'option') return shareOf(sizes, (size) => size > 1) >= 0.5;
  const usual = commonest(sizes) ?? 0;
  return (
    shareOf(values, (value) => /[|\n]/.test(value)) > 0.7 ||
    (usual > 2 && shareOf(sizes, (size) => size === usual) >= 0.6)
  );
}

function namedOptions(named: readonly Profile[], columns: readonly Profile[]): Profile[] {
  const run = [...named];
  for (const next of columns) {
    const last = run.find(({ column }) => column === next.column - 1);
    const isDamaged = !next.name || named.length < 2 || named.some(({ column }) => column > next.column);
    if (last && !next.hint && isDamaged && likeness(last, next) > 0.45) run.push(next);
  }
  return run.sort((left, right) => left.column - right.column);
}

/** The columns that hold the options, and each row's list of them. With none, they may be in the question's cell. */
export function optionColumns({ free, question }: Scene, key: Profile | undefined) {
  const columns = free.filter((profile) => profile !== key && profile.hint !== 'key');
  const named = columns.filter(({ hint }) => hint === 'option');
  const unnamed = columns.filter((profile) => !profile.hint && !isPadding(profile));
  const run = bestOf(
    runsIn(unnamed),
    (each) => each.length + ((each[0]?.column ?? 0) > question.column ? 1.5 : 0),
  );
  const list = (named.length > 0 ? named : columns).find(holdsLists);
  const options: readonly Profile[] =
    named.length === 1 && list
      ? [list]
      : named.length > 0
        ? namedOptions(named, columns)
        : run
          ? withoutConstantEnd(run)
          : list
            ? [list]
            : [];
  return { options, listOf: lister(question, options) };
}

const lister = (question: Profile, options: readonly Profile[]) => (row: number) => {
  const cells = options.map((option) => option.cells[row] ?? '');
  if (cells.length === 0) return splitAtLabels(question.cells[row] ?? '')?.items ?? [];
  return cells.length === 1 ? splitList(cells[0] ?? '') : (withoutLabels(cells) ?? cells);
};

function fitOf({ question }: Scene, key: Profile, options: readonly Profile[]) {
  const labels = labelsOf(
    key.values,
    options.map(({ name }) => name),
  );
  const listOf = lister(question, options);
  const readings = key.cells.flatMap((cell, row) => {
    const list = cell ? listOf(row) : [];
    return filled(list).length > 1 ? [readKey(cell, list, labels)] : [];
  });
  const fitting = readings.filter(({ size }) => size > 0);
  return {
    options,
    share: fitting.length / Math.max(readings.length, 1),
    coverage: fitting.length / Math.max(key.cells.length, 1),
    /** A number may fit by chance. */
    isSpelt: shareOf(fitting, (each) => each.has('letter') || each.has('text')) > 0.9,
    picks: readings.map((each) => [...each.values()][0]).join(';'),
  };
}

/** The keys may show that a neighbour is an option too. */
function bestFit(scene: Scene, key: Profile) {
  let fit = fitOf(scene, key, optionColumns(scene, key).options);
  const others = scene.free.filter((profile) => profile !== key && !profile.hint);
  const isAt = (column: number | undefined, step: number) => (profile: Profile) =>
    profile.column - step === column;
  for (let tries = 0; fit.share < 1 && tries < 4; tries++) {
    const { options } = fit;
    const after = others.filter(isAt(options.at(-1)?.column, 1));
    const before = others.filter(isAt(options[0]?.column, -1));
    const wider = [
      [...options, ...after],
      [...before, ...options],
    ].filter(({ length }) => length > options.length);
    const better = bestOf(
      wider.map((each) => fitOf(scene, key, each)),
      ({ share }) => share,
    );
    if (!better || better.share < fit.share + 0.1 || (options.length === 1 && fit.share > 0)) break;
    fit = better;
  }
  if (fit.share >= 0.5) return fit;
  // Options of very different lengths make no run.
  const between = others.filter(({ column }) => column > scene.question.column && column < key.column);
  const plain = fitOf(scene, key, between);
  return between.length > 1 && plain.share > 0.7 && !fit.options.some(({ hint }) => hint) ? plain : fit;
}

const repeatsNeighbour = ({ free }: Scene, key: Profile) =>
  shareOf(
    key.cells,
    (cell, row) =>
      cell &&
      free.some((other) => other !== key && other.cells[row]?.toLowerCase().includes(cell.toLowerCase())),
  );

const mayBeKey = (scene: Scene, key: Profile) =>
  shareOf(key.values, (value) => isMarks(value) || /^\(?\p{L}[.)]/u.test(value)) >= 0.5 ||
  repeatsNeighbour(scene, key) >= 0.3;

const NAME_WORTH: Partial<Record<string, number>> = { key: 1.2, answer: 1 };

function candidateFor(scene: Scene, key: Profile): Candidate | [] {
  const { question } = scene;
  const named = NAME_WORTH[String(key.hint)] ?? 0;
  if (!named && (key.hint || !mayBeKey(scene, key))) return [];
  const { options, share, coverage, isSpelt, picks } = bestFit(scene, key);
  if (named ? share < 0.34 : share < 0.65 || coverage < 0.3) return [];
  const isBeside = [options.at(-1), question].some((profile) => profile?.column === key.column - 1);
  const signs = [
    [isSpelt, 0.5],
    [new Set(key.values).size > 1, 0.5],
    [isBeside, 0.15],
    [key.column < question.column, -0.4],
  ] as const;
  // Options count too, since leaving one out makes a rival key of it.
  const base = 2 * share + coverage + named + 0.1 * options.length;
  const score = signs.reduce((sum, [holds, worth]) => (holds ? sum + worth : sum), base);
  return { key, options, picks, isProven: coverage >= 0.5, score };
}

/** The best first. */
export const keyCandidates = (scene: Scene): Candidate[] =>
  scene.free.flatMap((key) => candidateFor(scene, key)).sort((left, right) => right.score - left.score);
