import type { Tier } from '../../core/tiers.ts';
import type { LinkListener, MatchLink } from './link.ts';
import { newBotTable, nextTime, play, runUntil, seatBot } from './rules/bot-table.ts';
import { secretSeed } from './secret-seed.ts';

/** A match against a bot, with no server. It starts when it is listened to. */
export function connectBot(tier: Tier, name: string, nextSeed: () => string = secretSeed): MatchLink {
  const game = newBotTable(nextSeed);
  let listener: LinkListener | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let origin = performance.now();
  let pausedAt: number | undefined;
  const now = () => pausedAt ?? performance.now() - origin;

  function run(): void {
    clearTimeout(timer);
    runUntil(game, now());
    const wait = nextTime(game) - now();
    if (listener && pausedAt === undefined && Number.isFinite(wait)) timer = setTimeout(run, Math.ceil(wait));
    for (let message = game.inbox.shift(); message; message = game.inbox.shift()) listener?.message(message);
  }

  return {
    listen(newListener) {
      listener = newListener;
      play(game, 0, ['sit', name], now());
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
      now,
      setPaused(isPaused) {
        const time = now();
        origin = performance.now() - time;
        pausedAt = isPaused ? time : undefined;
        run();
      },
    },
  };
}
