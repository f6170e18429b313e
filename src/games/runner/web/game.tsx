import { biomes } from '../../../messages/compiled/runner.ts';
import * as say from '../../../messages/compiled/runner-play.ts';
import { jump } from '../../../messages/compiled/runs-play.ts';
import { chosen } from '../../../progress/settings.ts';
import { modeTitle } from '../../../shell/runs/game.ts';
import { OUTFIT } from '../../../shell/runs/hero.ts';
import type { WebRunGame } from '../../../shell/runs/web/game.ts';
import { runModule } from '../../../shell/runs/web/screens.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { TouchPad } from '../../../shell/web/play-frame.tsx';
import { isCalm, sound } from '../../../shell/web/preferences.ts';
import { biomeAt } from '../rules/endless/ramp.ts';
import { anticipated } from '../rules/game.ts';
import { poseOf } from '../rules/pose.ts';
import { scoreOf } from '../rules/run.ts';
import { RUNNER, type Runner } from '../runs.ts';
import { endingOf, missText, roomText } from '../texts.ts';
import { controllerOf } from './controller.ts';
import { RUNNER_CONTROLS } from './controls.ts';
import { createRenderer } from './scene/renderer.ts';
import { listenToRuns } from './sounds.ts';

export const RUNNER_ON_PAGE: WebRunGame<Runner> = {
  ...RUNNER,
  ...RUNNER_CONTROLS,
  canvasLabel: say.canvas,
  paint(canvas, host, source) {
    const renderer = createRenderer(canvas);
    const hear = listenToRuns((effect, rate) => sound(host.profile, effect, rate));
    return {
      resize: renderer.resize,
      paint(nowMs) {
        const moment = source()?.momentAt(nowMs);
        if (!moment) return;
        const { game, run } = moment;
        renderer.draw({
          ...moment,
          pose: poseOf(game ? anticipated(game) : run),
          isWaiting: game?.phase === 'ready',
          outfit: chosen(host.profile, OUTFIT).value,
          calm: isCalm(host.profile),
          nowMs,
        });
        hear(run);
      },
    };
  },
  loadTheme: async (run) => (await import('./music.ts')).themeOf(run),
  controllerOf,
  Pads: ({ controller, tap }) => (
    <>
      <TouchPad
        name="duck"
        label={say.duck}
        press={() => controller.press('duck')}
        // A thumb taps as often as it holds, so the duck lasts as a swipe's does.
        release={() => controller.lift?.('down')}
      />
      <TouchPad name="jump" label={jump} press={tap} />
    </>
  ),
  Help: ({ keys }) => (
    <>
      <p class="for-keys">{say.byKeys({ jump: keys('jump'), duck: keys('duck'), pause: keys('pause') })}</p>
      <p class="for-touch">{say.byTouch}</p>
      <p class="for-pad">{say.byPad({ key: (name) => <kbd>{name}</kbd> })}</p>
      <p class="go">
        <PixelText text={say.start} />
      </p>
    </>
  ),
  figuresOf(run, mode) {
    const { endless, obstacles } = run;
    const score = scoreOf(run);
    if (endless)
      return {
        score: String(score),
        place: biomes[biomeAt(run.distance)],
        combo: endless.combo,
        power: endless.power,
      };
    const progress = { label: say.dodged, value: score, most: obstacles.laid };
    return { score: `${score}/${obstacles.laid}`, place: modeTitle(mode), progress, combo: 0, power: null };
  },
  endingOf,
  missText,
  roomText,
};

export const RUNNER_MODULE = runModule(RUNNER_ON_PAGE);
