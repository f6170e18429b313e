// The player's side of the leaderboard, the same for every front end.
import { Refusal } from '../../core/refusal.ts';
import type { Replay } from '../../core/replay.ts';
import { type Order, orderFor } from '../../games/runner/attempt.ts';
import { ghostFor } from '../../games/runner/best-runs.ts';
import { RUNNER_CHALLENGE } from '../../games/runner/challenge.ts';
import { dailySeed } from '../../games/runner/rules/endless/state.ts';
import { isStandard } from '../../games/runner/rules/recording.ts';
import { dealSetup, type Outcome, type Setup } from '../../games/runner/rules/run.ts';
import { PACE } from '../../games/runner/settings.ts';
import { newToken } from '../../platform/token.ts';
import { withPlayerName } from '../../progress/player-name.ts';
import type { Profile } from '../../progress/profile.ts';
import { highScoresOf } from '../../progress/records.ts';
import { chosen, withSetting } from '../../progress/settings.ts';
import type { Host } from '../host.ts';
import { postScore, type Server } from './client.ts';
import { type Board, type Entry, type Placing, TOKEN } from './protocol.ts';

const KEY_SETTING = 'leaderboard.key';
const ENTRY_SETTING = 'leaderboard.entry';

const textSetting = ({ settings }: Profile, key: string) => String(settings[key] ?? '');

/** The entry that the player last posted, if it is on this board. */
export const ownEntry = (profile: Profile, { entries }: Board): Entry | undefined =>
  entries.find(({ id }) => id === textSetting(profile, ENTRY_SETTING));

export const scoreIn = ({ outcome }: Replay): number => (outcome as Outcome).score;

/** The player's best kept run of the board's day, unless the board already has one as good from them. */
export function unpostedRun({ profile, replays }: Host, board: Board): Replay<Setup> | undefined {
  const best = ghostFor(replays, dealSetup('daily', dailySeed(board.date)));
  const isBetter = best?.setup.mode === 'daily' && scoreIn(best) > (ownEntry(profile, board)?.score ?? 0);
  return isBetter ? best : undefined;
}

/** A replay counts ticks and knows nothing of game speed, but the table of high scores does. */
export function paceOf(profile: Profile, replay: Replay<Setup>): number {
  const recorded = highScoresOf(profile, RUNNER_CHALLENGE.gameType, 'daily').find(
    ({ seed, score }) => seed === replay.setup.seed && score === scoreIn(replay),
  );
  return recorded?.pace ?? chosen(profile, PACE).value;
}

/** The key is made on the first post, and saved before it is sent, so that a lost answer loses no place. */
export async function postAs(
  server: Server,
  host: Host,
  name: string,
  replay: Replay<Setup>,
): Promise<Placing> {
  const fresh = newToken();
  const keyIn = (profile: Profile) => textSetting(profile, KEY_SETTING);
  await host.change((profile) =>
    TOKEN.test(keyIn(profile)) ? profile : withSetting(profile, KEY_SETTING, fresh),
  );
  const key = keyIn(host.profile);
  const placing = await postScore(server, { replay, name, key, pace: paceOf(host.profile, replay) });
  await host.change((profile) =>
    withSetting(withPlayerName(profile, name.trim()), ENTRY_SETTING, placing.entry.id),
  );
  return placing;
}

export function raceAgainst({ name, score }: Entry, replay: Replay<Setup>): Order {
  if (!isStandard(replay)) {
    throw new Refusal(
      'This release deals another course for that day, so the run can be watched but not raced.',
    );
  }
  return { ...orderFor('daily', replay.setup.seed), rival: { name, score, replay } };
}
