import { Sprite } from './icons.tsx';

export const WIDTH = 130;
export const HEIGHT = 44;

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

export function Sky() {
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
