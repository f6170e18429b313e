import { biomes, powers } from '../../../messages/compiled/runner.ts';
import * as say from '../../../messages/compiled/runner-play.ts';
import { figureText } from '../../../messages/format.ts';
import { Meter, useWatch } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { biomeAt } from '../rules/endless/ramp.ts';
import { type Mode, type Run, scoreOf } from '../rules/run.ts';
import { modeTitle } from '../texts.ts';

interface HudProps {
  readonly run: Run;
  readonly mode: Mode;
  readonly best?: number;
  readonly toBeat?: number | undefined;
}

export function Hud({ run, mode, best = 0, toBeat }: HudProps) {
  useWatch(() => `${scoreOf(run)} ${run.endless?.combo}`);
  const { endless } = run;
  const score = scoreOf(run);
  const place = endless ? biomes[biomeAt(run.distance)] : modeTitle(mode);
  const target = { place, score: figureText(toBeat || best) };
  return (
    <div class="hud">
      <p class="score">
        <span class="unseen">{say.score}</span>
        <PixelText text={endless ? String(score) : `${score}/${run.obstacles.laid}`} />
      </p>
      {!endless && <Meter label={say.dodged} value={score} most={run.obstacles.laid} />}
      <p class="caption">{toBeat ? say.toBeat(target) : best ? say.best(target) : place}</p>
      {endless && (
        <p class="perks">
          {endless.combo > 0 && (
            <span class="combo">
              {say.nearMiss} <PixelText text={say.multiplier({ times: endless.combo + 1 })} />
            </span>
          )}
          {endless.power && <PixelText text={powers[endless.power]} />}
        </p>
      )}
    </div>
  );
}
