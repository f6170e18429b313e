// Text from a terminal, as events: plain keys, legacy escape sequences and the kitty keyboard protocol.

export interface Key {
  readonly type: 'key';
  /** A lower-case character, or up, down, left, right, space, enter, escape, tab, backspace or unknown. */
  readonly name: string;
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
  // The keypad, in the kitty protocol.
  57414: 'enter',
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
};
const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const PHASES: Readonly<Record<number, Key['phase']>> = { 2: 'repeat', 3: 'release' };
const CTRL_BIT = 4;
const FIRST_FUNCTIONAL_CODE = 57344;

/** Caps Lock, Num Lock, Shift, Ctrl and their like, which the kitty protocol reports as keys. */
const isModifier = (code: number) => (code >= 57358 && code <= 57360) || (code >= 57441 && code <= 57454);

// After the escape character. The bounds keep an endless sequence from being buffered for ever.
const SEQUENCE = /(?:\[([0-?]{0,40})[ -/]{0,4}|O)([@-~])/y;
const UNFINISHED = /(?:\[[0-?]{0,40}[ -/]{0,4}|O)?$/y;

export const keyNamed = (name: string, ctrl = false, phase: Key['phase'] = 'press'): Key => ({
  type: 'key',
  name,
  ctrl,
  phase,
});

function nameOf(code: number): string {
  const isText = code >= 32 && code < FIRST_FUNCTIONAL_CODE;
  return NAMES_BY_CODE[code] ?? (isText ? String.fromCharCode(code).toLowerCase() : 'unknown');
}

function plainKey(code: number): Key {
  const isControl = code >= 1 && code <= 26 && !NAMES_BY_CODE[code];
  return isControl ? keyNamed(nameOf(code + 96), true) : keyNamed(nameOf(code));
}

function sequenceEvent(parameters: string, final: string): TerminalEvent | undefined {
  if (final === 'u' && parameters.startsWith('?'))
    return { type: 'keyboardFlags', flags: Number(parameters.slice(1)) };
  if (final === 'n') return { type: 'statusReport' };
  if (parameters === '' && (final === 'I' || final === 'O')) return { type: 'focus', focused: final === 'I' };
  if (!/[A-HP-Su~]/.test(final)) return undefined;
  const [codes = [], states = []] = parameters.split(';').map((field) => field.split(':').map(Number));
  const [typed = 0, , onUsLayout] = codes;
  // On a layout with no Latin letters, shortcuts go by position.
  const code = typed > 127 && onUsLayout ? onUsLayout : typed;
  if (final === 'u' && isModifier(code)) return undefined;
  const name = final === 'u' ? nameOf(code) : (ARROWS[final] ?? 'unknown');
  return keyNamed(name, (((states[0] || 1) - 1) & CTRL_BIT) !== 0, PHASES[states[1] ?? 1]);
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
    const event = sequence
      ? sequenceEvent(sequence[1] ?? '', sequence[2] ?? '')
      : plainKey(text.charCodeAt(index));
    if (event) events.push(event);
    index += 1 + (sequence?.[0].length ?? 0);
  }
  return { events, rest: text.slice(index) };
}
