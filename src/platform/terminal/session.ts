import { Refusal } from '../../core/refusal.ts';
import { keyReader } from './key-reader.ts';
import type { Key, TerminalEvent } from './keys.ts';
import { enterGameMode, hasEntered, leaveGameMode, REPORTS_RELEASES } from './modes.ts';
import { Terminal } from './terminal.ts';

/** By custom, 128 plus the signal's number. */
const EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

class Signalled {
  readonly status: number;
  constructor(signal: keyof typeof EXIT_STATUS) {
    this.status = EXIT_STATUS[signal];
  }
}

export function requireTerminal(): void {
  if (!process.stdout.isTTY || !process.stdin.isTTY) {
    throw new Refusal('Gauntlet needs a terminal to play in, and its input or output is not one.');
  }
}

/**
 * Lends the terminal to `play`, and gives it back as it was, however that ends. A signal unwinds `play`
 * instead of killing the process, so a save that is under way still finishes.
 */
export async function withTerminal(play: (terminal: Terminal) => Promise<void>): Promise<void> {
  requireTerminal();
  const terminal = new Terminal();
  listen(terminal);
  enterGameMode();
  try {
    await play(terminal);
  } catch (reason) {
    if (!(reason instanceof Signalled)) throw reason;
    process.exitCode = reason.status;
  } finally {
    await terminal.link.close();
    leaveGameMode();
    process.stdin.destroy();
  }
}

function listen(terminal: Terminal): void {
  const hangUp = () => terminal.stop(new Signalled('SIGHUP'));
  const resume = () => {
    enterGameMode();
    terminal.interrupt();
    // Resizes while we were stopped went to the shell. This makes Node ask the size again.
    process.emit('SIGWINCH', 'SIGWINCH');
    terminal.repaint();
  };
  const suspend = async () => {
    if (terminal.link.isClosed) return;
    terminal.interrupt();
    await terminal.link.close();
    leaveGameMode();
    // The whole group must stop, or a parent such as npm would keep the shell waiting.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    terminal.link.reopen();
    resume();
  };

  function shortcut(key: Key): void {
    if (key.name === 'c') terminal.stop(new Signalled('SIGINT'));
    else if (key.name === 'z' && process.platform !== 'win32') void suspend();
    else if (key.name === 'l') terminal.repaint();
    // Ctrl-Left is still Left, but Ctrl-Q is not Q.
    else if (key.name.length > 1) terminal.key(key);
  }

  function handle(event: TerminalEvent): void {
    if (event.type === 'statusReport') terminal.link.noteAnswer();
    else if (event.type === 'keyboardFlags')
      terminal.reportsReleases = (event.flags & REPORTS_RELEASES) !== 0;
    else if (event.type === 'focus') event.focused ? terminal.onFocus() : terminal.interrupt();
    else if (event.ctrl && event.phase === 'press') shortcut(event);
    else terminal.key(event);
  }

  const read = keyReader((events) => {
    events.forEach(handle);
    if (events.some((event) => event.type !== 'statusReport')) terminal.refresh();
  });
  process.stdin.setEncoding('utf8').on('data', read).on('end', hangUp).on('error', hangUp);
  process.stdout.on('resize', () => terminal.repaint()).on('error', hangUp);
  for (const signal of Object.keys(EXIT_STATUS) as (keyof typeof EXIT_STATUS)[]) {
    process.on(signal, () => terminal.stop(new Signalled(signal)));
  }
  process.on('SIGTSTP', suspend).on('SIGCONT', () => hasEntered() && resume());
  // First in line, so that whoever reports the error writes on the main screen.
  process.prependListener('uncaughtException', leaveGameMode).on('exit', leaveGameMode);
}
