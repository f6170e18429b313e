import { powers } from '../../../messages/compiled/runs.ts';
import * as say from '../../../messages/compiled/runs-play.ts';
import { figureText } from '../../../messages/format.ts';
import { Meter, useWatch } from '../../web/parts.tsx';
import { PixelText } from '../../web/pixel-text.tsx';
import type { Figures } from './game.ts';

interface HudProps {
  figures(): Figures;
  readonly best?: number;
  readonly toBeat?: number | undefined;
}

export function Hud({ figures, best = 0, toBeat }: HudProps) {
  useWatch(() => JSON.stringify(figures()));
  const { score, place, progress, combo, power } = figures();
  const target = { place, score: figureText(toBeat || best) };
  return (
    <div class="hud">
      <p class="score">
        <span class="unseen">{say.score}</span>
        <PixelText text={score} />
      </p>
      {progress && <Meter {...progress} />}
      <p class="caption">{toBeat ? say.toBeat(target) : best ? say.best(target) : place}</p>
      <p class="perks">
        {combo > 0 && (
          <span class="combo">
            {say.nearMiss} <PixelText text={say.multiplier({ times: combo + 1 })} />
          </span>
        )}
        {power && <PixelText text={powers[power]} />}
      </p>
    </div>
  );
}
