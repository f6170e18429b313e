import * as say from '../../../messages/compiled/lanes-play.ts';
import { modeTitle } from '../../../shell/runs/game.ts';
import type { WebRunGame } from '../../../shell/runs/web/game.ts';
import { runModule } from '../../../shell/runs/web/screens.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { biomeAt } from '../rules/biomes.ts';
import { type Run, scoreOf } from '../rules/state.ts';
import { TICK_MS } from '../rules/tuning.ts';
import { RUSH, type Rush } from '../runs.ts';
import { controllerOf } from './controller.ts';
import { RUSH_CONTROLS } from './controls.ts';
import { paint } from './picture.ts';
import './rush.css';

function endingOf(run: Run) {
  const { result, crash, coins, distance } = run;
  const message = say.tally({ metres: Math.floor(distance), coins, score: scoreOf(run) });
  if (result === 'win') return { title: say.won, message };
  if (!crash) return { title: say.over, message };
  return {
    title: crash.isClip ? say.caught : crash.obstacle.kind === 'pit' ? say.fell : say.crashed,
    message,
  };
}

export const RUSH_ON_PAGE: WebRunGame<Rush> = {
  ...RUSH,
  ...RUSH_CONTROLS,
  canvasLabel: say.canvas,
  paint,
  loadTheme: async (run) => (await import('./music.ts')).themeOf(run),
  controllerOf,
  Help: ({ keys }) => (
    <>
      <p class="for-keys">{say.byKeys({ left: keys('left'), right: keys('right') })}</p>
      <p class="for-keys">{say.moreKeys({ jump: keys('jump'), slide: keys('slide') })}</p>
      <p class="for-touch">{say.byTouch}</p>
      <p class="for-pad">{say.byPad({ key: (name) => <kbd>{name}</kbd> })}</p>
      <p class="go for-touch">
        <PixelText text={say.tapToRun} />
      </p>
      <p class="go for-keys">
        <PixelText text={say.moveToRun} />
      </p>
    </>
  ),
  figuresOf(run, mode) {
    const { tuning, length } = run.setup;
    return {
      score: String(scoreOf(run)),
      place: length ? modeTitle(mode) : say.biomes[biomeAt(tuning, run.distance)],
      progress: length ? { label: say.progress, value: Math.floor(run.distance), most: length } : undefined,
      combo: run.combo,
      power: run.power?.power,
    };
  },
  endingOf,
  missText: (miss) => say.misses[miss.kind](miss),
  roomText: ({ room, kind }) =>
    kind === 'needless' ? say.runOn : say.room({ ms: (room.last - room.first + 1) * TICK_MS }),
};

export const RUSH_MODULE = runModule(RUSH_ON_PAGE);
