// Text from a terminal, as events: plain keys, legacy escape sequences and the kitty keyboard protocol.
import { usLetterAt } from './layouts.ts';

export interface Key {
  readonly type: 'key';
  /**
   * For shortcuts: a lower-case character, or up, down, left, right, space, enter, escape, tab, backspace or
   * unknown. A letter of another script goes by its place on a US keyboard.
   */
  readonly name: string;
  /** For typing: what the key writes, if anything. */
  readonly text?: string;
  readonly ctrl: boolean;
  /** Only the kitty protocol tells these apart; elsewhere a repeat is one more press. */
  readonly phase: 'press' | 'repeat' | 'release';
}

export type TerminalEvent =
  | Key
  | { readonly type: 'focus'; readonly focused: boolean }
  | { readonly type: 'keyboardFlags'; readonly flags: number }
  | { readonly type: 'statusReport' };

export const ESC = '\x1b';

const NAMES_BY_CODE: Readonly<Record<number, string>> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
  // The keypad's arrows, in the kitty protocol.
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
};
const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const PHASES: Readonly<Record<number, Key['phase']>> = { 2: 'repeat', 3: 'release' };
const SHIFT_BIT = 1;
const CTRL_BIT = 4;
const CAPS_LOCK_BIT = 64;
/** Alt, Super, Hyper and Meta: a key pressed with one of them is meant for the desktop or the terminal. */
const CHORD_BITS = 2 | 8 | 16 | 32;
const FIRST_KEYPAD_CODE = 57399;
/** What the keypad's keys write, by their codes in the kitty protocol. */
const KEYPAD = '0123456789./*-+\r=,';
const LAST_CODE_POINT = 0x10ffff;

/** Caps Lock, Num Lock, Shift, Ctrl and their like, which the kitty protocol reports as keys. */
const isModifier = (code: number) => (code >= 57358 && code <= 57360) || (code >= 57441 && code <= 57454);

// After the escape character. The bounds keep an endless sequence from being buffered for ever.
const SEQUENCE = /(?:\[([0-?]{0,40})[ -/]{0,4}|O)([@-~])/y;
/** How Alt and a key arrive without the kitty protocol. */
const ALT_CHORD = /[^\p{Cc}[O]|[\r\t]/uy;
const UNFINISHED = /(?:\[[0-?]{0,40}[ -/]{0,4}|O)?$/y;

export const keyNamed = (name: string, ctrl = false, phase: Key['phase'] = 'press'): Key => ({
  type: 'key',
  name,
  ctrl,
  phase,
});

/** Empty for a control character, and for the private codes that stand for keys such as F13. */
function characterOf(code: number): string {
  return code <= LAST_CODE_POINT ? String.fromCodePoint(code).replace(/[\p{Cc}\p{Co}]/u, '') : '';
}

function nameOf(code: number): string {
  const character = characterOf(code).toLowerCase();
  return NAMES_BY_CODE[code] ?? usLetterAt(character) ?? (character || 'unknown');
}

const writing = (key: Key, text: string): Key => (text ? { ...key, text } : key);

function plainKey(code: number): Key {
  const isControl = code >= 1 && code <= 26 && !NAMES_BY_CODE[code];
  return isControl ? keyNamed(nameOf(code + 96), true) : writing(keyNamed(nameOf(code)), characterOf(code));
}

/** `CSI key:shifted:base ; modifiers:phase ; text u`. A field that is left out reads as 0. */
function kittyKey(codes: number[], text: number[], modifiers: number, phase?: Key['phase']): Key | undefined {
  const [sent = 0, shifted = 0, onUsLayout = 0] = codes;
  if (isModifier(sent)) return undefined;
  const code = KEYPAD[sent - FIRST_KEYPAD_CODE]?.charCodeAt(0) ?? sent;
  // Other scripts go by position, and so does the row of digits, which is shifted in French.
  const goesByPlace = onUsLayout > 0 && (code > 127 || /\d/.test(characterOf(onUsLayout)));
  const key = keyNamed(nameOf(goesByPlace ? onUsLayout : code), (modifiers & CTRL_BIT) !== 0, phase);
  if (key.ctrl || phase === 'release') return key;
  // Not every terminal that speaks the protocol sends the text.
  const character = characterOf(shifted || code);
  const isCapital = !(modifiers & SHIFT_BIT) !== !(modifiers & CAPS_LOCK_BIT);
  const guessed = isCapital ? character.toUpperCase() : character.toLowerCase();
  return writing(key, text.map(characterOf).join('') || guessed);
}

function sequenceEvent(parameters: string, final: string): TerminalEvent | undefined {
  if (final === 'u' && parameters.startsWith('?'))
    return { type: 'keyboardFlags', flags: Number(parameters.slice(1)) };
  if (final === 'n') return { type: 'statusReport' };
  if (parameters === '' && (final === 'I' || final === 'O')) return { type: 'focus', focused: final === 'I' };
  if (!/[A-HP-Su~]/.test(final)) return undefined;
  const fields = parameters.split(';').map((field) => field.split(':').map(Number));
  const [codes = [], states = [], text = []] = fields;
  const modifiers = (states[0] || 1) - 1;
  const phase = PHASES[states[1] ?? 1];
  // A key that was held before the modifier must still be let go.
  if (modifiers & CHORD_BITS && phase !== 'release') return undefined;
  if (final === 'u') return kittyKey(codes, text, modifiers, phase);
  return keyNamed(ARROWS[final] ?? 'unknown', (modifiers & CTRL_BIT) !== 0, phase);
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** `rest` is the start of a sequence, or a lone Esc: only more text, or time, can tell. */
export function parseKeys(text: string): { events: TerminalEvent[]; rest: string } {
  const events: TerminalEvent[] = [];
  let index = 0;
  while (index < text.length) {
    const isEscape = text[index] === ESC;
    const sequence = isEscape ? matchAt(SEQUENCE, text, index + 1) : null;
    if (isEscape && !sequence && matchAt(UNFINISHED, text, index + 1)) break;
    if (isEscape && matchAt(ALT_CHORD, text, index + 1)) {
      index += 2;
      continue;
    }
    const event = sequence
      ? sequenceEvent(sequence[1] ?? '', sequence[2] ?? '')
      : plainKey(text.charCodeAt(index));
    if (event) events.push(event);
    index += 1 + (sequence?.[0].length ?? 0);
  }
  return { events, rest: text.slice(index) };
}
