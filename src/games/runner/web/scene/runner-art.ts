import { cyclic } from '../../../../core/lists.ts';
import { BONE, EMBER, GOLD, INK, INKS, TEAL } from '../../../../platform/browser/palette.ts';
import { frames, type Pen, type Picture, sprite } from '../../../../platform/browser/pen.ts';
import type { Outfit } from '../../../../shell/runs/hero.ts';
import { CELL_HEIGHT, RUNNER_HEIGHT, RUNNER_WIDTH } from './surface.ts';

/** The hood's light, middle and shade, then the scarf's middle and shade. */
type Colours = Readonly<Record<'L' | 'H' | 'h' | 'C' | 'c', string>>;

const OUTFITS: Readonly<Record<Outfit, Colours>> = {
  scout: { L: '#fff0b0', H: GOLD, h: '#d18a32', C: TEAL, c: '#2f9c9e' },
  frost: { L: '#ffffff', H: '#a8e4ff', h: '#5b9bd8', C: EMBER, c: '#c4502f' },
  moss: { L: '#d8f59a', H: '#84cc5a', h: '#3f8f4c', C: BONE, c: '#bfae8c' },
  royal: { L: '#d5bcff', H: '#9b78ff', h: '#6246c9', C: GOLD, c: '#d18a32' },
  rose: { L: '#ffd6e6', H: '#ff8fb8', h: '#c4548a', C: BONE, c: '#bfae8c' },
  cinder: { L: '#ffb08a', H: '#ff5a3c', h: '#a82c2c', C: GOLD, c: '#d18a32' },
  shade: { L: '#c0c8e0', H: '#8088a8', h: '#4c5070', C: '#ff3b52', c: '#a82040' },
};

const BODY_INKS = { ...INKS, F: '#ffd9b0', f: '#e0a07e', b: '#6b3a2e' };
const NEAR_LEG = '#d9d0e6';
const FAR_LEG = '#8a82ab';
const NEAR_BOOT = '#c9713c';
const FAR_BOOT = '#8a4a34';

const HEAD = `
  ....HHLLL...
  H.HHHHHHLLL.
  hHHHHHHHHHLL
  .hHHHbbbbbbH
  .hHHbbFFbFF.
  .hHHbFFFFFF.
  .hhHfFFFFFF.
  ..hhffFFFFf.
  ..cCCCCCCCC.
  ...ccCCCcc..`;
const TUNIC = 'hHHHHL hHHHHH hhHHHH bbbgbb hhHHHh';
const CROWN = 'g.g.g ggrgg';
const OPEN_EYES = '....... .k..k .k..k';
const SHUT_EYES = '....... ..... kk.kk';
const GLAD_EYES = '..... .k..k ..... .mmm.';
const HURT_EYES = '..... k...k kk.kk ..mm.';

/** Where the knee or elbow is, then the foot or hand. */
type Limb = readonly [number, number, number, number];

interface Stance {
  readonly lean: number;
  readonly dip: number;
  readonly legs: readonly [far: Limb, near: Limb];
  readonly arms: readonly [far: Limb, near: Limb];
  readonly eyes?: string;
}

const STRIDE: readonly Limb[] = [
  [10, 18, 12, 21],
  [9, 19, 9, 22],
  [7, 19, 6, 22],
  [5, 19, 2, 21],
  [4, 18, 1, 17],
  [6, 19, 2, 18],
  [9, 18, 6, 20],
  [11, 16, 11, 19],
];
const SWING: readonly Limb[] = [
  [4, 12, 2, 14],
  [5, 13, 5, 15],
  [7, 14, 9, 14],
  [9, 13, 12, 12],
  [10, 13, 13, 11],
  [8, 14, 11, 13],
  [6, 14, 7, 15],
  [4, 13, 3, 15],
];

const striding = (frame: number): Stance => ({
  lean: 3,
  dip: cyclic([0, 1, 1, 0], frame),
  legs: [cyclic(STRIDE, frame + 4), cyclic(STRIDE, frame)],
  arms: [cyclic(SWING, frame + 4), cyclic(SWING, frame)],
});

// biome-ignore format: one stance to a line
const STANCES = {
  rising: { lean: 3, dip: 0, legs: [[5, 19, 3, 22], [11, 16, 10, 19]], arms: [[11, 12, 13, 10], [4, 13, 2, 15]] },
  falling: { lean: 2, dip: 0, legs: [[5, 19, 2, 20], [10, 19, 11, 22]], arms: [[11, 12, 13, 12], [3, 12, 1, 10]] },
  flying: { lean: 3, dip: 0, legs: [[6, 19, 4, 21], [9, 19, 7, 22]], arms: [[11, 12, 13, 11], [8, 14, 11, 14]] },
  dead: { lean: 2, dip: 0, legs: [[5, 19, 2, 22], [11, 18, 13, 21]], arms: [[11, 12, 14, 12], [3, 13, 1, 11]], eyes: HURT_EYES },
  standing: { lean: 2, dip: 0, legs: [[9, 19, 9, 22], [5, 19, 4, 22]], arms: [[10, 13, 11, 15], [4, 13, 4, 15]] },
  cheering: { lean: 1, dip: 0, legs: [[9, 19, 10, 22], [5, 19, 3, 22]], arms: [[12, 10, 13, 4], [3, 13, 4, 15]], eyes: GLAD_EYES },
} as const satisfies Record<string, Stance>;

export type RunnerArt = ReturnType<typeof bakeRunner>;

export function bakeRunner(outfit: Outfit) {
  const colours = OUTFITS[outfit];
  const inks = { ...BODY_INKS, ...colours };

  function head(pen: Pen, x: number, y: number, eyes = OPEN_EYES): void {
    pen.stamp(HEAD, x, y, inks);
    pen.stamp(eyes, x + 6, y + 4);
    if (outfit === 'royal') pen.stamp(CROWN, x + 5, y);
  }

  function leg(pen: Pen, [kneeX, kneeY, x, y]: Limb, cloth: string, boot: string): void {
    pen.line(cloth, 7, 16, kneeX, kneeY, 2);
    pen.line(cloth, kneeX, kneeY, x, y, 2);
    pen.line(boot, (kneeX + x * 2) / 3, (kneeY + y * 2) / 3, x, y, 2);
    pen.rect(boot, x, y + 1, 3);
  }

  function arm(pen: Pen, [elbowX, elbowY, x, y]: Limb, dip: number, sleeve: string, hand: string): void {
    pen.line(sleeve, 7, 11 + dip, elbowX, elbowY + dip, 2);
    pen.line(sleeve, elbowX, elbowY + dip, x, y + dip, 2);
    pen.rect(hand, x, y + dip, 2, 2);
  }

  const posed = ({ lean, dip, legs, arms, eyes }: Stance): Picture =>
    sprite(RUNNER_WIDTH, RUNNER_HEIGHT, (pen) => {
      arm(pen, arms[0], dip, colours.h, inks.f);
      leg(pen, legs[0], FAR_LEG, FAR_BOOT);
      leg(pen, legs[1], NEAR_LEG, NEAR_BOOT);
      pen.stamp(TUNIC, 5, 11 + dip, inks);
      pen.rect(colours.h, 6, 16, 4);
      arm(pen, arms[1], dip, colours.L, inks.F);
      head(pen, lean, 1 + dip, eyes);
    });

  const sliding = (frame: number): Picture =>
    sprite(RUNNER_WIDTH, CELL_HEIGHT, (pen) => {
      head(pen, 0, 1);
      pen.rect(colours.h, 3, 10, 6, 2);
      pen.rect(colours.H, 5, 10, 4);
      pen.rect(INK, 9, 9, 3);
      pen.rect(NEAR_LEG, 9, 10, 4, 2);
      pen.rect(NEAR_BOOT, 13, 8 + frame, 2, 4 - frame);
      pen.rect(inks.F, 1 + frame, 10, 2, 2);
    });

  const { standing, cheering } = STANCES;
  const breath = (frame: number): Stance => ({
    ...standing,
    dip: (frame >> 2) & 1,
    eyes: frame === 13 ? SHUT_EYES : OPEN_EYES,
  });
  return {
    colours,
    running: frames(STRIDE.length, (frame) => posed(striding(frame))),
    ducking: frames(2, sliding),
    idle: frames(16, (frame) => posed(breath(frame))),
    victory: frames(2, (dip) => posed({ ...cheering, dip })),
    rising: [posed(STANCES.rising)],
    falling: [posed(STANCES.falling)],
    flying: [posed(STANCES.flying)],
    dead: [posed(STANCES.dead)],
  };
}
