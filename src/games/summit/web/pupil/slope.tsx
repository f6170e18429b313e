// The pupil's own climber from close by, among their neighbours. The mountain slides past as they move.

import { useState } from 'preact/hooks';
import { isFeedbackPrompt } from '../../../../classroom/rules/views.ts';
import { dangerAt, SUMMIT_TILE, zoneOf } from '../../rules/mountain.ts';
import { AROUND } from '../../rules/state.ts';
import type { PupilView } from '../../rules/views.ts';
import { CHEERING, STANDING } from '../climber-art.ts';
import { Climber, Sprite } from './icons.tsx';
import { HEIGHT, Sky, WIDTH } from './ridge.tsx';

const TILE = { width: WIDTH / (AROUND.to - AROUND.from + 1), rise: 2 };
const FIGURE = { width: 11, height: 14 };
/** Where the pupil's own tile is drawn. */
const HOME = { x: -AROUND.from * TILE.width, y: HEIGHT - 11 };

const xOf = (tile: number) => tile * TILE.width;
const yOf = (tile: number) => -tile * TILE.rise;

const STAIRS = `M${-WIDTH} 0H${TILE.width}${`v${-TILE.rise}h${TILE.width}`.repeat(SUMMIT_TILE)}h8${'v5h4'.repeat(12)}`;
const STONES = Array.from(
  { length: SUMMIT_TILE + 1 },
  (_, tile) => `M${xOf(tile) + ((tile * 7) % 8)} ${yOf(tile) + 5 + ((tile * 5) % 9)}h3v1h-3z`,
).join('');
const CLOUD = 'M2 22v-5h-2v-6h4v-4h5v-4h7v-3h9v2h6v-2h30v28h-44v-2h-8v-4z';

function Marks({ slope, calm, compassTile, forkTile }: PupilView) {
  const post = (tile: number, height: number) => ({ x: xOf(tile) + 6, y: yOf(tile) - height });
  const zones = calm ? [] : slope.dangerCentres.map((centre) => zoneOf(centre, slope.weather));
  return (
    <>
      {zones.map(({ from, to }) => (
        <path
          key={from}
          class="danger"
          d={`M${xOf(from)} ${yOf(from) + 1}${`h${TILE.width}v${-TILE.rise}`.repeat(to - from)}h${TILE.width}`}
        />
      ))}
      {slope.checkpoints.map((tile) => (
        <Sprite key={tile} name="pennant" {...post(tile, 4)} />
      ))}
      {compassTile !== null && <Sprite name="compass" x={xOf(compassTile)} y={yOf(compassTile) - 13} />}
      {forkTile !== null && <Sprite name="fork" x={xOf(forkTile)} y={yOf(forkTile) - 11} />}
      <Sprite name="flag" x={xOf(SUMMIT_TILE) + 12} y={yOf(SUMMIT_TILE) - 7} />
    </>
  );
}

/** The whole climb as a bar, with the leader on it. */
function Way({ tile, leaderTile, pace }: PupilView) {
  const across = (at: number) => (at * WIDTH) / SUMMIT_TILE;
  return (
    <g transform={`translate(0 ${HEIGHT - 1.5})`}>
      <rect class="far" width={WIDTH} height="2" />
      {pace !== 'homework' && <rect class="leader" width={across(leaderTile)} height="2" />}
      <rect class="own" width={across(tile)} height="2" />
    </g>
  );
}

export function Slope({ view }: { view: PupilView }) {
  const { tile, look, team, prompt, neighbours, swept, slope, calm, pace, phase } = view;
  const [sweptBefore] = useState(swept?.id);
  const isGlad = tile === SUMMIT_TILE || (prompt !== null && isFeedbackPrompt(prompt) && prompt.wasRight);
  const isThreatened = phase === 'climbing' && !calm && dangerAt(slope, tile) !== undefined;
  const others = [...(pace === 'homework' ? '' : neighbours)].flatMap((count, step) =>
    count === '0' ? [] : [tile + AROUND.from + step],
  );
  return (
    <svg class={`scene ridge ${slope.weather}`} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <Sky />
      <g class="world" style={{ transform: `translate(${HOME.x - xOf(tile)}px, ${HOME.y - yOf(tile)}px)` }}>
        <path class="rock" d={`${STAIRS}V${HEIGHT}H${-WIDTH}z`} />
        <path class="far" d={STONES} />
        <path class="trail" d={STAIRS} />
        <Marks {...view} />
        {others.map((at) => (
          <g key={at} class="neighbour">
            <Climber look={at} x={xOf(at) - (at === tile ? 5 : 0)} y={yOf(at) - FIGURE.height} />
          </g>
        ))}
      </g>
      <g key={tile} class="climber">
        <Climber
          look={look}
          team={team}
          pose={isGlad ? CHEERING : STANDING}
          x={HOME.x}
          y={HOME.y - FIGURE.height}
        />
      </g>
      {isThreatened && <path class="snow looming" d={CLOUD} />}
      {swept && swept.id !== sweptBefore && <path key={swept.id} class="snow falling" d={CLOUD} />}
      <Way {...view} />
    </svg>
  );
}

export const Figure = ({ look }: { look: number }) => (
  <svg viewBox={`0 0 ${FIGURE.width} ${FIGURE.height}`} shape-rendering="crispEdges" aria-hidden="true">
    <Climber look={look} />
  </svg>
);
