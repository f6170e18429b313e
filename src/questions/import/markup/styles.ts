import type { Style } from './page.ts';

/** Below this spread between its red, green and blue, a colour is black, white or grey. */
const LEAST_TINT = 24;

/** Of a colour as Word or CSS gives it. Pasted text comes in many greys, which mark nothing. */
export function isTinted(colour: string | undefined): colour is string {
  const text = colour?.trim().toLowerCase().replace('#', '') ?? '';
  const hex = /^[\da-f]{3}$/.test(text) ? text.replace(/./g, '$&$&') : text;
  const channels = /^[\da-f]{6}$/.test(hex)
    ? hex.match(/../g)?.map((pair) => Number.parseInt(pair, 16))
    : text.match(/\d+/g)?.slice(0, 3).map(Number);
  if (channels) return Math.max(...channels) - Math.min(...channels) >= LEAST_TINT;
  return !/^(|auto|none|black|white|gr[ae]y|transparent|inherit|initial|windowtext)$/.test(text);
}

/** `styles`, with one of them turned on or off. A colour replaces the one before. */
export function withStyle(styles: readonly Style[], style: Style, isOn: boolean): readonly Style[] {
  const isColour = style.startsWith('colour');
  const others = styles.filter((other) => other !== style && !(isColour && other.startsWith('colour')));
  return isOn ? [...others, style] : others;
}
