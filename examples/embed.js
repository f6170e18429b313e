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

let profile = offerChallenge(newProfile('save slot 1'), RUNNER_CHALLENGE);
const game = createGame('apprentice', '7');

// A host would forward the player's keys. Here the proof that the course can be won stands in for them.
const keys = winningPresses(game);
press(game, 'jump');

for (let now = 0; view(game).phase !== 'over'; now += HOST_TICK_MS) {
  while (keys[0]?.atMs < now + HOST_TICK_MS / 2) press(game, keys.shift().key);
  tick(game, HOST_TICK_MS);
  if (now === 6000) console.log(view(game).rows.slice(10).join('\n'));
}

profile = settle(profile, [RUNNER_CHALLENGE], report(game)).profile;
console.log(view(game).overlay.message);
console.log(profile.log.join('\n'));
console.log(`Level ${profile.level}`);
