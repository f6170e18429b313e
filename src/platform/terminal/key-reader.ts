import { ESC, keyNamed, parseKeys, type TerminalEvent } from './keys.ts';

/** Long enough for the rest of an arrow key to arrive, and short enough that Esc acts within 50 ms. */
const LONE_ESCAPE_MS = 38;
const UNFINISHED_SEQUENCE_MS = 500;

/** Joins sequences that are split across reads. Returns the function to feed with each read. */
export function keyReader(onEvents: (events: TerminalEvent[]) => void): (text: string) => void {
  let rest = '';
  let timer: NodeJS.Timeout | undefined;
  let recheck: NodeJS.Immediate | undefined;

  function giveUp(): void {
    if (rest === ESC) onEvents([keyNamed('escape')]);
    rest = '';
  }

  /** After a stall, timers run before waiting input is read, and that may hold the rest. */
  function recheckThenGiveUp(): void {
    recheck = setImmediate(giveUp);
  }

  return (text) => {
    clearTimeout(timer);
    clearImmediate(recheck);
    const parsed = parseKeys(rest + text);
    rest = parsed.rest;
    if (rest)
      timer = setTimeout(recheckThenGiveUp, rest === ESC ? LONE_ESCAPE_MS : UNFINISHED_SEQUENCE_MS).unref();
    onEvents(parsed.events);
  };
}
