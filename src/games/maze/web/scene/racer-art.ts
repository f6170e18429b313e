import { at, cyclic } from '../../../../core/lists.ts';
import { BONE, DANGER, EMBER, GOLD, INKS, TEAL } from '../../../../platform/browser/palette.ts';
import { frames, type Picture, sprite } from '../../../../platform/browser/pen.ts';
import { DIRECTIONS, type Direction, NORTH, SOUTH, WEST } from '../../rules/movement.ts';

export const OWN_COLOUR = GOLD;
export const RIVAL_COLOUR = '#ff6fb5';

const FRONT = `
  ...HLLH...
  ..HLLLLH..
  .HHHHHHHH.
  .HbbbbbbH.
  .HFkFFkFH.
  .hFFFFFFh.
  ..CCCCCC..
  .hHcCHHHH.
  .FHHcHHHHF
  ..bbggbb..
  ..hHHHHh..`;
const BACK = `
  ...HLLH...
  ..HLLLLH..
  .HHHLLHHH.
  .HHHHHHHH.
  .hHHHHHHh.
  .hhHHHHhh.
  ..CChhCC..
  .hHHCcHHH.
  .FHHCcHHHF
  ..bbbcbb..
  ..hHHHHh..`;
const SIDE = `
  ...HHLL...
  H.HHHLLL..
  hHHHHHHHL.
  .hHHbbbbb.
  .hHbFFkFF.
  .hhHFFFFF.
  .cCCCCCC..
  cC.hHHHHH.
  c..hHHH.HF
  ...bbbg...
  ...hHHH...`;
const HORNS = 'w........w w........w ws......sw';
const FLAMES = ['.e. .ee ege gyg .y.', '... .e. ege gyg .y.', 'e.. ee. ege gyg .y.'];

const BOOT = '#c9713c';
const SKIN = { ...INKS, F: '#ffd9b0', b: '#6b3a2e', y: BONE };
const OWN_INKS = { ...SKIN, L: '#fff0b0', H: OWN_COLOUR, h: '#d18a32', C: TEAL, c: '#2f9c9e', e: EMBER };
const RIVAL_INKS = {
  ...SKIN,
  L: '#ffc2e0',
  H: RIVAL_COLOUR,
  h: '#b23a80',
  C: BONE,
  c: '#bfae8c',
  e: DANGER,
  g: '#ffc2e0',
};

/** Standing, then a step with each foot. */
const STANCES = 3;

export type Flame = readonly [edge: string, heart: string];

function racer(isRival: boolean, facing: Direction, stance: number, flame: string, colours?: Flame): Picture {
  const inks = isRival ? RIVAL_INKS : OWN_INKS;
  const body = facing === NORTH ? BACK : facing === SOUTH ? FRONT : SIDE;
  return sprite(18, 18, ({ context, stamp, rect }) => {
    if (facing === WEST) context.setTransform(-1, 0, 0, 1, 18, 0);
    const top = stance === 0 ? 4 : 3;
    [7, 10].forEach((x, foot) => {
      const left = body === SIDE && stance === 1 ? x + 2 * foot - 1 : x - 1 + foot;
      rect(BOOT, left, top + 11, 2, stance === foot + 1 ? 3 : 2);
    });
    stamp(body, 4, top, inks);
    if (isRival) stamp(HORNS, 4, top - 1, inks);
    rect('#9a5b38', 14, top + 5, 1, 5);
    stamp(flame, 13, top, colours ? { ...inks, e: colours[0], g: colours[1] } : inks);
  });
}

/** By facing, stance and flame. */
export type Poses = readonly Picture[][][];

export const racers = (isRival: boolean, colours?: Flame): Poses =>
  DIRECTIONS.map((facing) =>
    Array.from({ length: STANCES }, (_, stance) =>
      frames(FLAMES.length, (flame) => racer(isRival, facing, stance, at(FLAMES, flame), colours)),
    ),
  );

export const OWN_POSES = racers(false);
export const RIVAL_POSES = racers(true);

export const poseOf = (poses: Poses, facing: Direction = SOUTH, stance = 0, flame = 0): Picture =>
  cyclic(at(at(poses, facing), stance), flame);
