import type { Tier } from '../../core/tiers.ts';
import { defaultName } from '../../messages/compiled/maze.ts';
import { FULL_PACE } from '../../progress/challenge.ts';
import type { Profile } from '../../progress/profile.ts';
import { chosen, playerName } from '../../progress/settings.ts';
import type { BotMode } from './cabinet.ts';
import type { LinkListener, MatchLink } from './link.ts';
import { newBotTable, nextTime, play, runUntil, seatBot } from './rules/bot-table.ts';
import { SPRINT_ID } from './rules/identity.ts';
import { CLASSIC, SPRINT } from './rules/locked.ts';
import { secretSeed } from './secret-seed.ts';
import { BOT_PACE, SPRINT_BOT } from './settings.ts';

/** A match against a bot, with no server, under the profile's name and at its speed. It starts when it is listened to. */
export function connectBot(
  tier: Tier,
  profile: Profile,
  nextSeed = secretSeed,
  variant = CLASSIC,
): MatchLink {
  const game = newBotTable(nextSeed, variant);
  const pace = chosen(profile, BOT_PACE).value;
  const rate = pace / FULL_PACE;
  let listener: LinkListener | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let origin = performance.now();
  let pausedAt: number | undefined;
  const now = () => pausedAt ?? (performance.now() - origin) * rate;

  function run(): void {
    clearTimeout(timer);
    runUntil(game, now());
    const wait = (nextTime(game) - now()) / rate;
    if (listener && pausedAt === undefined && Number.isFinite(wait)) timer = setTimeout(run, Math.ceil(wait));
    for (let message = game.inbox.shift(); message; message = game.inbox.shift()) listener?.message(message);
  }

  return {
    listen(newListener) {
      listener = newListener;
      play(game, 0, ['sit', playerName(profile) || defaultName], now());
      seatBot(game, 1, tier, now());
      run();
    },
    send(message) {
      play(game, 0, message, now());
      run();
    },
    close() {
      listener = undefined;
      clearTimeout(timer);
    },
    clock: {
      pace,
      now,
      setPaused(isPaused) {
        if (isPaused === (pausedAt !== undefined)) return;
        const time = now();
        origin = performance.now() - time / rate;
        pausedAt = isPaused ? time : undefined;
        run();
      },
    },
  };
}

/** A classic match against that tier, or a Sprint against the bot that the profile has chosen. */
export const connectMode = (mode: BotMode, profile: Profile): MatchLink =>
  mode === SPRINT_ID
    ? connectBot(chosen(profile, SPRINT_BOT).value, profile, secretSeed, SPRINT)
    : connectBot(mode, profile);
