// Daily runs of the real rules, and a way to post them.
import { MAX_REPLAY_TICKS, makeReplay } from '../../src/core/replay.ts';
import { formatReplay } from '../../src/core/replay-file.ts';
import { newPlayback } from '../../src/games/runner/rules/playback.ts';
import { wholeSetup } from '../../src/games/runner/rules/recording.ts';
import { RUNNER_RULES } from '../../src/games/runner/rules/run.ts';
import { newToken } from '../../src/platform/token.ts';
import { botPlan } from './bot.js';
import { DAY } from './fixed-day.js';

export const API = 'api/runner/leaderboard';

/** A replay that agrees with itself, whatever its setup. */
export function recorded(setup, inputs) {
  const { run, playTo } = newPlayback(setup, inputs);
  playTo(MAX_REPLAY_TICKS);
  return makeReplay(RUNNER_RULES, wholeSetup(setup, run.distance), inputs, MAX_REPLAY_TICKS);
}

/** A run that ends soon after `columns`. A server takes it if it is started `ON_DAY`. */
export function dailyRun(columns, day = DAY) {
  const { setup, inputs } = botPlan('daily', `daily-${day}`, columns);
  return recorded(setup, inputs);
}

/** `run` is a replay, or a body as it is to be sent. Resolves to the answer's fields and its `status`. */
export async function post(url, run, name, { key = newToken(), ...query } = {}) {
  const response = await fetch(`${url}${API}?${new URLSearchParams({ name, ...query })}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'Gauntlet-Player': key },
    body: typeof run === 'string' ? run : formatReplay(run),
  });
  return { status: response.status, ...(await response.json()) };
}

export const listed = async (url) => (await (await fetch(url + API)).json()).entries;
