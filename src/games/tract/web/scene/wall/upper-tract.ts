// The walls of the mouth, the esophagus and the stomach.
import { smooth } from '../../../../../core/numbers.ts';
import { type Inks, paint, roundedFold, type WallTile } from './tile.ts';

/** Rows of teeth to a tile. Any closer, and with the biting motion they would flash over three times a second. */
const TEETH = 4;
const BITE = 0.47;
const TONGUE_EDGE = 0.29;

/** Half of a mouth, from the groove of the tongue up to the seam of the palate. */
export function paintMouth(tile: WallTile, { wall, fold, vein, glow }: Inks): void {
  const tongue = paint(0xd2455f);
  tile.fill((x, y, texel) => {
    const grain = tile.noise(x, y, 70, 50);
    const drift = tile.noise(x, y, 9, 5);
    const onTongue = smooth((TONGUE_EDGE - x) / 0.05);
    const onPalate = smooth((x - 0.66) / 0.1) * smooth((0.995 - x) / 0.06);
    const ridge = roundedFold(TEETH * y + 7 * (x - 1) * (x - 1) + 0.45 * drift);
    const gum = roundedFold((Math.abs(x - BITE) - 0.015) / 0.185);
    const swelling = x < TONGUE_EDGE ? onTongue * smooth(0.3 + x / 0.04) : x < 0.67 ? gum : 0;
    const lift = x < 0.67 ? swelling : 0.55 * smooth((x - 0.67) / 0.03) + 0.45 * onPalate * ridge;
    texel.height =
      1.1 * swelling +
      1.1 * onPalate * ridge +
      0.05 * grain +
      0.4 * drift * smooth(Math.min(x, 1 - x) / 0.05);
    texel.colour.lerpColors(fold, x < TONGUE_EDGE ? tongue : wall, lift).multiplyScalar(0.9 + 0.14 * drift);
    texel.gloss = smooth(lift * 2 - 0.9) * (1 - 0.5 * onTongue);
  });
  for (let count = 0; count < 14; count++) {
    const [x, y] = [tile.between(0.72, 0.9), tile.between(0, 1)];
    tile.vein({ x, y, across: 0.11, height: 0, colour: tongue, opacity: 0.16 }, tile.between(-3, 3), 6);
  }
  for (let count = 1500; count > 0; count--) {
    const across = count % 28 === 0 ? tile.between(0.35, 0.55) : tile.between(0.13, 0.22);
    const [x, y] = [tile.between(0.02, TONGUE_EDGE - 0.03), count / 1500];
    const tip = across > 0.3 ? wall : vein;
    tile.dab({
      x,
      y,
      across,
      along: across * 2,
      height: across * 0.35,
      colour: tongue,
      tip,
      gloss: 0.25,
      shadow: 0.1,
    });
  }
  // The rows are in step: staggered, they would flash at twice the rate.
  for (const side of [-1, 1])
    for (let count = 0; count < TEETH; count++) {
      const [x, y] = [BITE + side * 0.056, count / TEETH];
      const tooth = { x, y, across: 2.05, along: tile.length / TEETH / 2, square: 0.9 };
      tile.dab({ ...tooth, height: 0.6, colour: glow, glow: 0.2, shadow: 0.12 });
    }
}

/** Long folds and veins, over hoops of muscle that show the tube's shape. */
export function paintEsophagus(tile: WallTile, { wall, fold, vein }: Inks): void {
  tile.fill((x, y, texel) => {
    const wander = 1.2 * tile.noise(x, y, 5, 4) + 0.35 * tile.noise(x, y, 11, 11);
    const long = roundedFold(9 * x + wander);
    const fibre = tile.noise(x + wander / 9, y, 90, 12);
    const ripple = tile.noise(x, y, 26, 64);
    const hoop = roundedFold(4 * y + 0.12 * wander + 0.03 * long);
    texel.height = 0.7 * hoop + 0.75 * long + 0.05 * fibre + 0.14 * ripple;
    texel.gloss = long;
    texel.colour
      .lerpColors(fold, wall, long * long * (0.45 + 0.55 * hoop))
      .multiplyScalar(0.82 + 0.16 * fibre + 0.1 * ripple);
  });
  const artery = paint(0xe8384a);
  for (let count = 0; count < 14; count++) {
    const thread = { x: count / 14, y: tile.between(0, 1), height: 0.5, opacity: 0.3 };
    if (count % 2) tile.vein({ ...thread, across: 0.26, colour: vein, glow: 0.25 }, 0, 34);
    else tile.vein({ ...thread, across: 0.14, colour: artery, glow: 0.35 }, Math.PI, 20);
  }
}

/** Rugae: fat winding folds, pitted with glands, with acid lying in the creases. */
export function paintStomach(tile: WallTile, { wall, fold, vein, glow }: Inks): void {
  tile.fill((x, y, texel) => {
    const wander = 2.3 * tile.noise(x, y, 3, 5) + 0.7 * tile.noise(x, y, 7, 11);
    const ruga = roundedFold(5 * x + wander);
    const cobble = tile.noise(x, y, 48, 56);
    const acid = smooth(1 - ruga / 0.3) * smooth(2.4 * tile.noise(x, y, 4, 3) - 0.9);
    texel.height = 2.1 * ruga + 0.26 * cobble;
    texel.gloss = ruga;
    texel.colour.lerpColors(fold, wall, ruga * ruga).lerp(vein, 0.35 * smooth(ruga * 5 - 4) * cobble);
    texel.colour.lerp(glow, 0.45 * acid);
    texel.glow = acid;
  });
  for (let count = 0; count < 700; count++) {
    const [x, y, across] = [tile.between(0, 1), tile.between(0, 1), tile.between(0.14, 0.3)];
    tile.dab({ x, y, across, along: across * 1.4, height: -0.14, colour: fold, opacity: 0.55 });
  }
}
