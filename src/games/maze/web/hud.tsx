import { at } from '../../../core/lists.ts';
import { elapsedText } from '../../../core/text.ts';
import * as say from '../../../messages/compiled/maze-play.ts';
import { Meter } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { Duel } from '../duel.ts';
import { CLASSIC, SPRINT } from '../rules/locked.ts';
import type { Point } from '../rules/maze.ts';
import type { Sight } from '../rules/sight.ts';
import { goalText, isFlameFree, rivalText, scoreText } from '../texts.ts';
import { Sprite } from './parts.tsx';

function Compass({ needle: [east, south] }: { needle: Point }) {
  const degrees = (360 + (Math.atan2(east, -south) * 180) / Math.PI) % 360;
  return (
    <li>
      <svg class="compass" viewBox="-8 -8 16 16" aria-hidden="true">
        <path
          class="dial"
          d="M-3-8h6v1h2v1h1v1h1v2h1v6h-1v2h-1v1h-1v1h-2v1h-6v-1h-2v-1h-1v-1h-1v-2h-1v-6h1v-2h1v-1h1v-1h2z"
        />
        <path d="M0-7l3.5 11L0 2l-3.5 2z" transform={`rotate(${degrees})`} />
      </svg>
      {say.exitBearings[Math.round(degrees / 45) % say.exitBearings.length]}
    </li>
  );
}

export function Hud({ duel: { client, now }, sight }: { duel: Duel; sight: Sight }) {
  const { wideMoves } = client.sprint ? SPRINT : CLASSIC;
  return (
    <div class="race-hud">
      <p class="clock">
        <PixelText text={elapsedText(now - client.startsAt)} />
        <span>
          {say.against({ rival: client.rivalName ?? '', name: (name) => <bdi>{name}</bdi> })}{' '}
          <b dir="ltr">{scoreText(client)}</b>
        </span>
      </p>
      <ul>
        <li class="goal">
          <Sprite name={sight.hasKey ? 'openExit' : isFlameFree(sight) ? 'flame' : 'key'} />
          <PixelText text={goalText(sight)} />
        </li>
        {sight.rival && (
          <li class={sight.rival.stage > 0 ? 'rival ahead' : 'rival'}>
            <Sprite name={at(['rival', 'rivalKey', 'rivalExit'] as const, sight.rival.stage)} />
            {rivalText(sight.rival)}
          </li>
        )}
        {sight.needle && <Compass needle={sight.needle} />}
        {sight.wideMoves > 0 && (
          <li>
            <Sprite name={client.sprint ? 'flame' : 'artifact'} />
            <span>
              {say.farSight({ moves: sight.wideMoves })}
              <Meter label={say.farSightLeft} value={sight.wideMoves} most={wideMoves} />
            </span>
          </li>
        )}
      </ul>
    </div>
  );
}
