/** "1 trap", "2 traps". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Replaces control and direction characters, so that a user's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '?');
}

/** Breaks text at spaces into lines of at most `width` characters. */
export function wrap(text: string, width: number): string[] {
  const lines = text.match(new RegExp(`\\S(.{0,${width - 1}}(?= |$)|.{0,${width - 1}})`, 'gu'));
  return lines?.map((line) => line.trimEnd()) ?? [];
}

/** Whole seconds as "4:07". */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Whole seconds gone by, as on a stopwatch. */
export const elapsedText = (ms: number): string => clockText(Math.floor(Math.max(0, ms) / 1000));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
