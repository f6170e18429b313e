import { SUMMIT_TILE, zoneOf } from '../../rules/mountain.ts';
import type { PupilView } from '../../rules/views.ts';
import { Sprite } from './icons.tsx';

const WIDTH = 130;
const HEIGHT = 44;
const STEP = 4;

const xOf = (tile: number) => 8 + Math.round(tile * 1.1);
const yOf = (tile: number) => HEIGHT - 5 - Math.floor(tile / STEP) - (Math.floor(tile / (STEP * 4)) >> 1);

const stairs = Array.from(
  { length: SUMMIT_TILE / STEP + 1 },
  (_, step) => `H${xOf(step * STEP) - 1}V${yOf(step * STEP)}`,
);
const SLOPE = `M0 ${yOf(0)}${stairs.join('')}h6v3h3v4h2v5h2`;

function skyline(peaks: readonly (readonly [x: number, y: number])[]): string {
  const heightAt = (x: number) => Math.min(...peaks.map(([peakX, peakY]) => peakY + Math.abs(x - peakX)));
  const steps = Array.from({ length: WIDTH / 2 }, (_, step) => `V${heightAt(step * 2)}h2`);
  return `M0 ${HEIGHT}${steps.join('')}V${HEIGHT}z`;
}

const FAR = skyline([
  [8, 22],
  [32, 12],
  [58, 20],
  [84, 16],
  [122, 18],
]);
const NEAR = skyline([
  [14, 30],
  [66, 9],
  [92, 24],
  [124, 31],
]);
const STARS = [
  [6, 5],
  [19, 11],
  [27, 3],
  [46, 7],
  [55, 2],
  [79, 5],
  [97, 9],
  [108, 3],
]
  .map(([x, y]) => `M${x} ${y}h1v1h-1z`)
  .join('');

function Sky() {
  return (
    <>
      <path class="stars" d={STARS} />
      <path class="far" d={FAR} />
    </>
  );
}

export function Peaks() {
  return (
    <svg class="scene ridge" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <Sky />
      <path class="rock" d={NEAR} />
      <path class="snow" d="M66 9h2v2h2v2h2v2h2v2h2v4h-3v-2h-3v3h-3v-4h-3v3h-3v-2h-3v-2h2v-2h2v-2h2v-2h2z" />
      <Sprite name="flag" x={66} y={2} />
    </svg>
  );
}

/** The whole climb from the side, so that a pupil who cannot see the board misses nothing. */
export function Ridge({ view: { slope, tile, leaderTile, compassTile, forkTile } }: { view: PupilView }) {
  const post = (at: number) => ({ x: xOf(at), y: yOf(at) - 4 });
  return (
    <svg class="scene ridge" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <Sky />
      <path class="rock" d={`${SLOPE}V${HEIGHT}H0z`} />
      <path class="trail" d={SLOPE} />
      {slope.dangerCentres.map((centre) => {
        const { from, to } = zoneOf(centre, slope.weather);
        return (
          <path
            key={centre}
            class="danger"
            d={`M${xOf(from)} ${yOf(centre) + 1}h${to - from + 1}v3h${from - to - 1}z`}
          />
        );
      })}
      {slope.checkpoints.map((checkpoint) => (
        <Sprite key={checkpoint} name="pennant" {...post(checkpoint)} />
      ))}
      {[compassTile, forkTile].map(
        (stop) => stop !== null && <Sprite key={stop} name="marker" {...post(stop)} />,
      )}
      <Sprite name="flag" x={xOf(SUMMIT_TILE) + 2} y={yOf(SUMMIT_TILE) - 7} />
      {[leaderTile, tile].map((at, isMine) => (
        <g
          key={isMine}
          class={isMine ? 'climber' : 'climber leader'}
          style={{ transform: `translate(${xOf(at) - 2}px, ${yOf(at) - 7}px)` }}
        >
          <Sprite name="climber" />
        </g>
      ))}
    </svg>
  );
}
