import { REPLAY_FILE } from '../../core/replay-file.ts';
import { fileShelf } from '../../platform/storage/file-shelf.ts';
import { fileStore } from '../../platform/storage/file-store.ts';
import { inHome } from '../../platform/storage/home.ts';
import type { ClearableShelf, Store } from '../../platform/stores.ts';
import { warn } from '../../platform/terminal/output.ts';
import { requireTerminal, withTerminal } from '../../platform/terminal/session.ts';
import type { Terminal } from '../../platform/terminal/terminal.ts';
import type { Challenge } from '../../progress/challenge.ts';
import { looksIn } from '../../progress/looks.ts';
import type { Profile } from '../../progress/profile.ts';
import { bookingOf } from '../booking.ts';
import { type Cabinet, challengesOf } from '../cabinet.ts';
import { Host } from '../host.ts';
import { profileCodec } from '../profile-codec.ts';
import { displayOf } from './settings.ts';

export const profileStore = (challenges: readonly Challenge[]): Store<Profile> =>
  fileStore(inHome('profile'), profileCodec(challenges));

export const replayShelf = (): ClearableShelf => fileShelf(inHome('replays'), REPLAY_FILE);

export function openHost(games: readonly Cabinet[]): Promise<Host> {
  const challenges = challengesOf(games);
  return Host.open(profileStore(challenges), replayShelf(), () => bookingOf(challenges, looksIn(games)));
}

/** Opens the profile and the terminal for `play`. What went wrong with storage is told again afterwards. */
export async function launch(
  games: readonly Cabinet[],
  play: (terminal: Terminal, host: Host) => Promise<unknown>,
): Promise<void> {
  requireTerminal();
  const host = await openHost(games);
  await withTerminal(async (terminal) => {
    host.onChange = terminal.refresh;
    terminal.onFocus = () => void host.refresh();
    terminal.repaint(displayOf(host.profile));
    await play(terminal, host);
  });
  await host.idle();
  if (host.notice) warn(host.notice);
  if (!host.isSaved) process.exitCode ??= 2;
}
