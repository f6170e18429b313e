// Gauntlet Run inside someone else's game, whose loop ticks every 100 ms.
import { newProfile, offerChallenge, settle } from 'gauntlet-arcade/progress';
import {
  createGame,
  press,
  RUNNER_CHALLENGE,
  report,
  tick,
  view,
  winningPresses,
} from 'gauntlet-arcade/runner';

const HOST_TICK_MS = 100;

const profile = offerChallenge(newProfile('save slot 1'), RUNNER_CHALLENGE);
const game = createGame('apprentice', '7');

// A host would forward the player's keys. Here the proof that the course can be won stands in for them.
const keys = winningPresses(game);
press(game, 'jump');

for (let now = 0; view(game).phase !== 'over'; now += HOST_TICK_MS) {
  for (const { atMs, key } of keys) {
    if (Math.round(atMs / HOST_TICK_MS) * HOST_TICK_MS === now) press(game, key);
  }
  tick(game, HOST_TICK_MS);
  if (now === 7200) console.log(view(game).rows.slice(10).join('\n'));
}

const result = report(game);
if (result) {
  const { level, log } = settle(profile, [RUNNER_CHALLENGE], result).profile;
  console.log([view(game).overlay?.message, ...log, `Level ${level}`].join('\n'));
}
