// Fills in the catalogue's messages. `scripts/messages.js` compiles `en/` into the typed modules that call this.
import format, { type CompiledMessage, type FormatOptions, type FormatValues } from 'icu-minify/format';

import { tag as LANGUAGE } from './compiled/language.ts';

declare const document: unknown;

/** The pages' build makes it a constant, and so leaves out what only the terminal and the server need. */
const IS_PAGE = typeof document !== 'undefined';

/**
 * In a browser, dates and numbers follow the device, unless the page is in a language that is neither its own nor English.
 * Elsewhere they are fixed, since programs read them.
 */
function regionOf({ navigator }: { navigator?: { language?: string } }): string | undefined {
  const language = LANGUAGE.slice(0, 2);
  return IS_PAGE && (language === 'en' || navigator?.language?.startsWith(language)) ? undefined : LANGUAGE;
}

const REGION = regionOf(globalThis as object);

export type Value = string | number | boolean | Coded;

/** A message that is sent or stored: its reader words it anew by `code`, or else shows `text`. */
export interface Coded {
  readonly code: string;
  readonly values: Readonly<Record<string, Value>>;
  readonly text: string;
}

export type CodeTable = Readonly<Record<string, CompiledMessage>>;

/** An `Intl` formatter is slow to make, and a HUD asks for one in every frame. */
function cached<Options, Formatter>(make: (options?: Options) => Formatter) {
  const made = new Map<string, Formatter>();
  return (_language: unknown, options?: Options): Formatter => {
    const key = JSON.stringify(options);
    const formatter = made.get(key) ?? make(options);
    made.set(key, formatter);
    return formatter;
  };
}

// Outside a browser all is English, and `Intl`'s data would add 4 MB to the terminal game.
const ONE_OR_MANY = {
  select: (count: number) => (Math.abs(count) === 1 ? 'one' : 'other'),
} as Intl.PluralRules;

const WHOLE_NUMBERS = {
  format: (value: number) =>
    Number.isSafeInteger(value)
      ? String(value).replace(/\B(?=(\d{3})+$)/g, ',')
      : value.toLocaleString(REGION),
} as Intl.NumberFormat;

const plainList = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.slice(-1)}` : items.join('');

const OPTIONS: FormatOptions = {
  formats: {
    date: { medium: { dateStyle: 'medium' }, utc: { dateStyle: 'medium', timeZone: 'UTC' } },
    time: { short: { timeStyle: 'short' } },
    dateTime: { withTime: { dateStyle: 'medium', timeStyle: 'short' } },
    number: { percent: { style: 'percent' } },
  },
  formatters: {
    getDateTimeFormat: cached((options) => new Intl.DateTimeFormat(REGION, options)),
    getNumberFormat: cached((options) =>
      IS_PAGE || options ? new Intl.NumberFormat(REGION, options) : WHOLE_NUMBERS,
    ),
    getPluralRules: cached((options) =>
      !IS_PAGE && options?.type !== 'ordinal' ? ONE_OR_MANY : new Intl.PluralRules(LANGUAGE, options),
    ),
  },
};

/** A figure that stands alone, as in a table's cell. */
export const numberText = (value: number, options?: Intl.NumberFormatOptions): string =>
  OPTIONS.formatters.getNumberFormat(REGION, options).format(value);

/** A figure in a message that the terminal shows too. There it is plain digits, and a start loads no number format. */
export const figureText = (value: number): string => (IS_PAGE ? numberText(value) : String(value));

/** "Ada, Bo and Cy". */
export const listText = (items: readonly string[]): string =>
  IS_PAGE ? new Intl.ListFormat(LANGUAGE).format(items) : plainList(items);

export const listParts = (items: readonly string[], type: Intl.ListFormatType) =>
  new Intl.ListFormat(LANGUAGE, { type }).formatToParts(items);

const isCoded = (value: unknown): value is Coded => value instanceof Object && 'code' in value;

/** For a message with tags: each tag's function makes a `Part`, such as an element. */
export function parts<Part>(message: CompiledMessage, values: object): (string | Part)[] {
  const plain = Object.entries(values).map(([name, value]) => [name, isCoded(value) ? worded(value) : value]);
  const result = format(message, LANGUAGE, Object.fromEntries(plain) as FormatValues<Part>, OPTIONS);
  return Array.isArray(result) ? result : [result];
}

export const text = (message: CompiledMessage, values: object): string => parts(message, values).join('');

export const coded = (code: string, message: CompiledMessage, values: Coded['values']): Coded => ({
  code,
  values,
  text: text(message, values),
});

const known = new Map<string, CompiledMessage>();

/** A page names the codes that it expects from the server or from storage, and so downloads no others. */
export function expectCodes(...tables: CodeTable[]): void {
  for (const [code, message] of tables.flatMap(Object.entries)) known.set(code, message);
}

/** Another release may have written the message, with a code or values that this one does not know. */
export function worded(received: Coded | string): string {
  if (typeof received === 'string') return received;
  const message = known.get(received.code);
  try {
    return message ? text(message, received.values) : received.text;
  } catch {
    return received.text;
  }
}
