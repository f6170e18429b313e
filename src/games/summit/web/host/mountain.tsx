import { useRef } from 'preact/hooks';
import type { GameProps } from '../../../../classroom/web/host/live-game.ts';
import { Icon } from '../../../../classroom/web/host/parts.tsx';
import { counted } from '../../../../core/text.ts';
import { onEachFrame, watchDeviceSize } from '../../../../platform/browser/canvas.ts';
import { useLifetime } from '../../../../shell/web/parts.tsx';
import { SUMMIT_TILE, zoneOf } from '../../rules/mountain.ts';
import { paintPanorama } from './scene/landscape.ts';
import { Scene } from './scene/scene.ts';
import { SPRITES } from './scene/sprites.ts';
import { listed, rangeText, WEATHER_NAMES } from './sentences.ts';

const asksCalm = matchMedia('(prefers-reduced-motion: reduce)');

function inWords({ game, view: { options } }: GameProps): string {
  const tiles = game.present.map(({ tile }) => tile);
  const zones = options.dangerCentres.map((centre) => rangeText(zoneOf(centre, options.weather)));
  const spread = tiles.length > 0 ? `, between tiles ${Math.min(...tiles)} and ${Math.max(...tiles)}` : '';
  return [
    `The mountain, from tile 0 to the summit at ${SUMMIT_TILE}. Weather: ${WEATHER_NAMES[options.weather]}.`,
    `${counted(tiles.length, 'climber')}${spread}; the class list gives each one's tile.`,
    `Checkpoints: ${listed(options.checkpoints)}. Danger tiles: ${listed(zones)}.`,
    `Tunnels: ${rangeText(options.tunnelWindow)}.`,
  ].join(' ');
}

export function Mountain(props: GameProps) {
  const frame = useRef<HTMLDivElement>(null);
  useLifetime((signal) => {
    const scene = new Scene();
    frame.current?.append(scene.canvas);
    watchDeviceSize(scene.canvas, (width, height) => scene.resize(width, height), signal);
    props.game.watch((update) => scene.show(update, performance.now()), signal);
    onEachFrame((now) => scene.draw(now, asksCalm.matches), signal);
  });
  return <div ref={frame} class="host-mountain" role="img" aria-label={inWords(props)} />;
}

const MARKS = [
  [SPRITES.pennant, 'Checkpoint'],
  [SPRITES.warning, 'Avalanche danger'],
  [SPRITES.signpost, 'Forks ahead'],
  [SPRITES.tunnel, 'Tunnels'],
  [SPRITES.shield, 'Shield'],
  [SPRITES.compass, 'Map & Compass'],
] as const;

export function Legend() {
  return (
    <ul class="sky-card legend" aria-label="Key to the mountain">
      {MARKS.map(([art, meaning]) => (
        <li key={meaning}>
          <Icon art={art} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

export function Panorama() {
  return (
    <div class="panorama">
      <Icon art={paintPanorama()} />
    </div>
  );
}
