import { dailySeed } from '../../../core/daily.ts';
import { inputReader } from '../../../core/inputs.ts';
import { isSameTrack, type Judge } from '../../../shell/leaderboard/server/judge.ts';
import { RANKED_RUSH } from '../leaderboard.ts';
import { INPUTS, MOVES } from '../rules/body.ts';
import { newGame, stepGame } from '../rules/game.ts';
import { replayOf, wholeSetup } from '../rules/recording.ts';
import { dealSetup, type Setup } from '../rules/track.ts';

/** With fewer moves than this, two honest players may well run alike. */
const TELLING_MOVES = 8;
const KNOWN_INPUTS: readonly number[] = Object.values(INPUTS);

export const RUSH_JUDGE: Judge<Setup> = {
  ...RANKED_RUSH,
  rerun(claimed, day) {
    const game = newGame(dealSetup('daily', dailySeed(day)));
    const { run } = game;
    const inputAt = inputReader(claimed.inputs.filter(([, input]) => KNOWN_INPUTS.includes(input)));
    // The trail is where the runner went, so presses that change nothing cannot disguise a copy.
    const trail = new Float64Array(2 * claimed.ticks);
    let moves = 0;
    while (!run.result && run.tick < claimed.ticks) {
      stepGame(game, inputAt(run.tick + 1));
      trail.set([run.body.x, run.body.y], 2 * (run.tick - 1));
      moves += game.cues.splice(0).filter(({ kind }) => MOVES.some((move) => move === kind)).length;
    }
    if (!isSameTrack(wholeSetup(game), claimed.setup)) return undefined;
    return { trail: moves < TELLING_MOVES ? undefined : trail, replay: replayOf(game) };
  },
};
