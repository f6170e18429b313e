// How a whole sheet writes its keys. Among the options 4, 3, 2 and 1, only the other rows can tell what "2" means.
import * as say from '../../../messages/compiled/codes/sheet.ts';
import type { Coded } from '../../../messages/format.ts';
import type { Settings } from '../../findings.ts';
import { quoted } from '../../validity.ts';
import { doubt, type Harvest } from '../harvest.ts';
import type { KeyReadings, KeyStyle } from '../keys.ts';

export interface KeyHabit {
  /** The way of counting that the sheet does not use. */
  readonly unused: KeyStyle;
  readonly styles: ReadonlySet<KeyStyle>;
}

export interface KeyClues {
  readonly column: readonly KeyReadings[];
  /** What the template asks for. */
  readonly stated: KeyStyle | undefined;
  /** The header speaks of an index, or of an option 0. */
  readonly leansToZero: boolean;
}

const agree = (lists: readonly (readonly number[])[]) =>
  new Set(lists.map((places) => places.join())).size < 2;

const without = (readings: KeyReadings, unused: KeyStyle) =>
  [...readings].filter(([style]) => style !== unused);

function habitWith(counting: 'number' | 'zero', column: readonly KeyReadings[]): KeyHabit {
  const unused = counting === 'zero' ? 'number' : 'zero';
  const read = column
    .map((readings) => without(readings, unused).map(([style]) => style))
    .filter(({ length }) => length > 0);
  const everywhere = (read[0] ?? []).filter((style) => read.every((styles) => styles.includes(style)));
  const plain = read.filter(({ length }) => length === 1).flat();
  return { unused, styles: new Set(everywhere.length === 1 ? everywhere : plain) };
}

/** A key of 0 shows that keys count from 0, and a key as high as the options go that they count from 1. */
export function keyHabit(
  { column, stated, leansToZero }: KeyClues,
  harvest: Harvest,
  settings: Settings,
): KeyHabit {
  const only = (style: KeyStyle) =>
    column.filter((readings) => readings.size === 1 && readings.has(style)).length;
  const [fromZero, fromOne] = [only('zero'), only('number')];
  const isZero = fromZero > fromOne || (fromZero === fromOne && leansToZero && !stated);
  const [counting, other] = isZero ? (['zero', 'number'] as const) : (['number', 'zero'] as const);
  const ask = (text: Coded, ...ids: (keyof typeof say.keysAre)[]) =>
    doubt(harvest, settings, {
      name: 'keys',
      text,
      readings: ids.map((id) => ({ id, label: say.keysAre[id] })),
    });
  const habitOf = (id: string): KeyHabit =>
    id === 'zero' || id === 'number' || id === 'text'
      ? { unused: id === 'zero' ? 'number' : 'zero', styles: new Set([id]) }
      : habitWith(counting, column);
  const habit = habitWith(counting, column);
  if (stated === 'letter') return { unused: 'zero', styles: new Set([stated]) };
  if (fromZero > 0 && (fromOne > 0 || stated)) return habitOf(ask(say.countingMixed, counting, other));
  if (stated) return habit.styles.has('text') && !habit.styles.has('number') ? habit : habitOf(stated);
  const isTorn = (readings: KeyReadings) =>
    !placesIn(readings, habit) && without(readings, habit.unused).length > 1;
  if (column.some(isTorn)) return habitOf(ask(say.placeOrText, 'unknown', counting, 'text'));
  if (fromZero + fromOne > 0 || !habit.styles.has(counting)) return habit;
  const id = ask(isZero ? say.countedFromZero : say.countedFromOne, counting, other);
  return id === counting ? habit : habitOf(id);
}

/** Nothing, if the key names no option or could name two. */
export function placesIn(readings: KeyReadings, { unused, styles }: KeyHabit): readonly number[] | undefined {
  const possible = without(readings, unused);
  const usual = possible.filter(([style]) => styles.has(style));
  const lists = (usual.length > 0 ? usual : possible).map(([, places]) => places);
  return agree(lists) ? lists[0] : undefined;
}

export function whyNoPlaces(key: string, readings: KeyReadings, { unused }: KeyHabit): Coded {
  if (without(readings, unused).length === 0) return say.keyNamesNone({ key: quoted(key) });
  return say.keyTorn({ key: quoted(key), remedy: readings.has('letter') ? 'numbers' : 'letters' });
}
