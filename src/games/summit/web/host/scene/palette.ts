import type { Weather } from '../../../rules/mountain.ts';

export const WHITE = '#ffffff';
export const CHECKPOINT_YELLOW = '#ffd23f';

/** Four tones of one ground, from deep shade to full light. */
export type Tones = readonly [string, string, string, string];

export interface Look {
  /** From overhead to the horizon. */
  readonly sky: readonly string[];
  readonly far: Tones;
  readonly near: Tones;
  readonly snow: Tones;
  readonly rock: Tones;
  readonly meadow: Tones;
  readonly cloud: readonly [light: string, shade: string];
  /** How far down the picture the snow reaches, from 0 to 1. */
  readonly snowLine: number;
  readonly flakes: number;
  /** In pixels a second. */
  readonly wind: number;
}

export const LOOKS: Readonly<Record<Weather, Look>> = {
  sunny: {
    sky: ['#2f5fc4', '#3a74d4', '#4a8be0', '#62a4ea', '#82bdf0', '#a8d4f2', '#d2e6ee', '#f8ecd6'],
    far: ['#8fb0e2', '#a2c0ea', '#c6dcf6', '#eaf3fd'],
    near: ['#5a7cba', '#7095cc', '#a6c2ec', '#dceafb'],
    snow: ['#8f9fdc', '#b0c0ee', '#e2ecfc', '#ffffff'],
    rock: ['#40396a', '#544c80', '#7c7198', '#9a8da8'],
    meadow: ['#25584f', '#2f7054', '#4a9456', '#6cb05a'],
    cloud: ['#ffffff', '#cfe0f8'],
    snowLine: 0.4,
    flakes: 0,
    wind: 3,
  },
  snow: {
    sky: ['#3d4079', '#4c4f8a', '#5f619b', '#7674aa', '#9088b8', '#ad9cc2', '#cbb0c6', '#e6c6c6'],
    far: ['#8c88b8', '#9b96c2', '#b6b0d4', '#d2cae2'],
    near: ['#62649c', '#7576ac', '#9c9eca', '#c6c6e4'],
    snow: ['#7d84c0', '#9ba3d6', '#ccd2ee', '#e9ecfa'],
    rock: ['#38345e', '#4a4672', '#68648c', '#827c9e'],
    meadow: ['#2c4a56', '#3a5e62', '#587c76', '#a9c0c4'],
    cloud: ['#b9b4d6', '#9490bc'],
    snowLine: 0.68,
    flakes: 220,
    wind: 9,
  },
  blizzard: {
    sky: ['#14142c', '#1a1c38', '#222646', '#2b3254', '#364063', '#434f73', '#526083', '#637394'],
    far: ['#414c72', '#48547a', '#566388', '#657396'],
    near: ['#343d64', '#3e4970', '#56648c', '#7282a6'],
    snow: ['#56639a', '#6f7eb2', '#9fb0d6', '#c0cfe9'],
    rock: ['#262748', '#33365a', '#4a5074', '#5f678a'],
    meadow: ['#4c5a8c', '#62739f', '#8c9fc4', '#aabbd8'],
    cloud: ['#4f5a80', '#3a4368'],
    snowLine: 0.92,
    flakes: 460,
    wind: 130,
  },
};
