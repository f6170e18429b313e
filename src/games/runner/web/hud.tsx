import { Meter, useWatch } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { biomeAt } from '../rules/endless/ramp.ts';
import { type Run, scoreOf } from '../rules/run.ts';
import { BIOME_NAMES, POWER_NAMES } from '../texts.ts';

export function Hud({
  run,
  caption,
  best,
  toBeat,
}: {
  run: Run;
  caption: string;
  best?: number;
  toBeat?: number | undefined;
}) {
  useWatch(() => `${scoreOf(run)} ${run.endless?.combo}`);
  const { endless } = run;
  const score = scoreOf(run);
  return (
    <div class="hud">
      <p class="score">
        <span class="unseen">Score: </span>
        <PixelText text={endless ? String(score) : `${score}/${run.obstacles.laid}`} />
      </p>
      {!endless && <Meter label="Traps dodged" value={score} most={run.obstacles.laid} />}
      <p class="caption">
        {endless ? BIOME_NAMES[biomeAt(run.distance)] : caption}
        {toBeat ? ` · ${toBeat} to beat` : best ? ` · best ${best}` : ''}
      </p>
      {endless && (
        <p class="perks">
          {endless.combo > 0 && (
            <span class="combo">
              Near miss <PixelText text={`Coins ×${endless.combo + 1}`} />
            </span>
          )}
          {endless.power && <PixelText text={POWER_NAMES[endless.power]} />}
        </p>
      )}
    </div>
  );
}
