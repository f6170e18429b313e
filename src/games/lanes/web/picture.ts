// Each frame of the screen: move the run on, then show and sound it.

import { MAX_FRAME_MS } from '../../../core/loop.ts';
import { coloursOf } from '../../../progress/looks.ts';
import { OUTFIT } from '../../../shell/runs/hero.ts';
import type { WebRunGame } from '../../../shell/runs/web/game.ts';
import { isCalm, sound } from '../../../shell/web/preferences.ts';
import type { Run } from '../rules/state.ts';
import type { Rush } from '../runs.ts';
import { openStage } from './scene/stage.ts';
import { listenToRuns, rehearse } from './sounds.ts';

export const paint: WebRunGame<Rush>['paint'] = (canvas, host, source, signal) => {
  const stage = openStage(canvas);
  signal.addEventListener('abort', () => stage.dispose());
  const hear = listenToRuns((effect, rate) => sound(host.profile, effect, rate));
  let last: { run?: Run; tick?: number; ms?: number } = {};

  return {
    // The stage sizes its canvas by itself.
    resize() {},
    paint(nowMs) {
      if (stage.isLost()) source()?.pause();
      const moment = source()?.momentAt(nowMs);
      if (!moment) return;
      const { run, game, isPaused } = moment;
      const hasStepped = run === last.run && run.tick !== last.tick;
      const cues = game?.cues.splice(0) ?? (hasStepped ? run.cues : []);
      const seconds = isPaused ? 0 : Math.min(nowMs - (last.ms ?? nowMs), MAX_FRAME_MS) / 1000;
      last = { run, tick: run.tick, ms: nowMs };
      const dress = coloursOf(host.profile, OUTFIT);
      stage.draw({
        ...moment,
        dress,
        pressed: game?.presses[0],
        cues,
        seconds,
        isCalm: isCalm(host.profile),
      });
      hear(run, cues);
      if (game?.phase !== 'playing') rehearse();
    },
  };
};
