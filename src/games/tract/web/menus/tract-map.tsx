// The sleeping giant, in section.
import * as say from '../../../../messages/compiled/tract-cards.ts';
import { BIOMES, type BiomeId } from '../../rules/biomes.ts';

const GIANT =
  'M168 8c38 0 62 26 60 60c-1 24-14 36-20 52c-4 18 2 28 26 36c36 12 54 28 56 72l4 292H6l4-292c2-44 22-60 58-72' +
  'c40-12 66-12 68-34c-14 2-34 4-38-6c-2-6 1-10-2-14l16-10l-18-8c2-4 1-7-1-9l-10-4l16-28c4-22 30-35 69-35z';
const CLOSED_EYE = 'M112 54q9 7 18 0';
const RIBS = [188, 212, 236, 260].map((y) => `M132 ${y}q-46-8-84 22M184 ${y}q38-6 70 22`).join('');

interface Organ {
  readonly biome: BiomeId;
  /** Its level's place in the order. */
  readonly stop: number;
  readonly line: string;
  readonly width: number;
  /** Dashes across it: teeth, rings, folds or pouches. */
  readonly ribs: string;
}

/** From the back to the front. */
const ORGANS: readonly Organ[] = [
  { biome: 'appendix', stop: 4, width: 7, ribs: '0 9', line: 'M72 452q-6 22 10 26q8 2 6 10' },
  { biome: 'esophagus', stop: 1, width: 13, ribs: '2 7', line: 'M160 102c2 30-6 50-3 80s-2 44 16 66' },
  {
    biome: 'smallIntestine',
    stop: 3,
    width: 13,
    ribs: '1 4',
    line: 'M128 296c-26 0-28 30-6 44s30 30 66 28c22 0 22 20 0 20h-74c-18 0-18 20 0 20h74c20 0 20 20 0 20h-60c-18 0-20 12-48 10',
  },
  {
    biome: 'colon',
    stop: 4,
    width: 24,
    ribs: '2 13',
    line: 'M72 446c-6-30-6-66-2-94c4-28 36-10 80-8s76-30 82 2c4 30 4 60-2 88c-6 30-46 20-66 32c-14 10-12 24-12 40',
  },
  { biome: 'stomach', stop: 2, width: 20, ribs: '0 9', line: 'M176 292q-26 12-46 4' },
  { biome: 'stomach', stop: 2, width: 48, ribs: '2 12', line: 'M196 250c14 16 6 36-20 40' },
  { biome: 'oral', stop: 0, width: 19, ribs: '3 6', line: 'M112 92q28-12 40-4q8 6 8 16' },
];

/** Where each level's marker stands, and then the way out. */
const STOPS = [
  [136, 86],
  [157, 176],
  [198, 272],
  [150, 408],
  [234, 392],
  [152, 510],
] as const;

const css = (colour: number) => `#${colour.toString(16).padStart(6, '0')}`;

function OrganArt({ organ: { biome, line, width, ribs }, isOpen }: { organ: Organ; isOpen: boolean }) {
  const { wall, fold, glow } = BIOMES[biome].palette;
  return (
    <g>
      <path d={line} stroke="var(--ink)" stroke-width={width + 6} />
      <g opacity={isOpen ? 1 : 0.38}>
        <path d={line} stroke={css(fold)} stroke-width={width} />
        <path d={line} stroke={css(wall)} stroke-width={width * 0.72} />
        <path
          d={line}
          stroke={css(fold)}
          stroke-width={width * 0.8}
          stroke-dasharray={ribs}
          stroke-linecap="butt"
        />
        <path d={line} stroke={css(glow)} stroke-width={1.5} opacity={0.6} transform="translate(-2 -2)" />
      </g>
    </g>
  );
}

/** `open` counts the levels that can be flown. The ship stands at the stop `shipAt`, from 0. */
export function TractMap({ open, shipAt }: { open: number; shipAt: number }) {
  const [shipX, shipY] = STOPS[shipAt] ?? STOPS[0];
  return (
    <svg class="tract-map" viewBox="0 0 300 530" role="img" aria-label={say.mapPicture}>
      <path class="giant" d={GIANT} />
      <path class="bones" d={RIBS + CLOSED_EYE} />
      <text class="snore" x="30" y="52" dy="0 -12 -12">
        {say.snore}
      </text>
      {ORGANS.map((organ) => (
        <OrganArt key={organ.line} organ={organ} isOpen={organ.stop < open} />
      ))}
      {STOPS.slice(0, -1).map(([x, y], stop) => (
        <g key={stop} class={stop < open ? 'stop open' : 'stop'} transform={`translate(${x} ${y})`}>
          <circle r="11" />
          <text y="5">{stop + 1}</text>
        </g>
      ))}
      <g class="ship" style={{ translate: `${shipX}px ${shipY}px` }}>
        <circle r="16" />
        <path d="M-20 0l-20-9l4 9l-4 9z" />
      </g>
    </svg>
  );
}
