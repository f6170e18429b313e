import { writeSync } from 'node:fs';

/** Kitty keyboard flags: unambiguous escapes, repeats and releases, base-layout keys, all keys, and their text. */
export const REPORTS_RELEASES = 2;
const KEYBOARD_FLAGS = 1 | REPORTS_RELEASES | 4 | 8 | 16;

// Each screen has its own stack of keyboard flags, so they are pushed and popped on the alternate one.
const ALTERNATE_SCREEN = '\x1b[?1049';
const CURSOR = '\x1b[?25';
const FOCUS_REPORTS = '\x1b[?1004';
const ENTER = `${ALTERNATE_SCREEN}h${CURSOR}l${FOCUS_REPORTS}h\x1b[>${KEYBOARD_FLAGS}u\x1b[?u`;
const LEAVE = `\x1b[?2026l\x1b[m\x1b[<u${FOCUS_REPORTS}l${CURSOR}h${ALTERNATE_SCREEN}l`;

/** Node blocks on a full terminal, which would stop the game's clock, and has no public switch for it. */
function setBlocking(blocking: boolean): void {
  const { _handle } = process.stdout as { _handle?: { setBlocking(blocking: boolean): void } };
  _handle?.setBlocking(blocking);
}

let entered = false;

export const hasEntered = (): boolean => entered;

export function enterGameMode(): void {
  // Off first: a shell may have reset the terminal while Node still takes it for raw.
  process.stdin.setRawMode(false).setRawMode(true);
  if (!entered) writeSync(process.stdout.fd, ENTER);
  setBlocking(false);
  entered = true;
}

/** Safe to call at any time, and more than once. */
export function leaveGameMode(): void {
  if (!entered) return;
  entered = false;
  try {
    setBlocking(true);
    writeSync(process.stdout.fd, LEAVE);
    process.stdin.setRawMode(false);
  } catch {
    // The terminal has hung up, and there is nothing left to restore.
  }
}
