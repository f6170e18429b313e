// The walls of the small intestine, the colon and the appendix.
import { Color } from 'three';
import { smooth } from '../../../../../core/numbers.ts';
import { TURN } from '../../../../../core/trig.ts';
import { type Inks, paint, roundedFold, type WallTile } from './tile.ts';

const VILLI = 1300;

/** The wall is always seen aslant, so villi that lie down the tube, near over far, seem to stand up. */
export function paintSmallIntestine(tile: WallTile, { wall, fold, vein, glow }: Inks): void {
  const foldAt = (x: number, y: number) => roundedFold(2 * y + 0.35 * tile.noise(x, y, 3, 2));
  tile.fill((x, y, texel) => {
    texel.height = 1.1 * foldAt(x, y);
    texel.colour.copy(fold).multiplyScalar(0.6);
    texel.gloss = 0;
  });
  const [colour, tip] = [new Color(), new Color()];
  for (let count = VILLI; count > 0; count--) {
    const [x, y] = [(count * 0.618 + tile.between(0, 0.03)) % 1, count / VILLI];
    const lift = foldAt(x, y);
    const isLit = tile.between(0, 1) < 0.09;
    colour.lerpColors(fold, wall, 0.15 * lift);
    tip.lerpColors(wall, vein, tile.between(0, lift)).lerp(fold, 0.75 * (1 - lift));
    if (isLit) tip.copy(glow);
    const lean = 0.7 * (tile.noise(x, y, 5, 4) - 0.5) + tile.between(-0.08, 0.08);
    const villus = {
      x,
      y,
      across: tile.between(0.22, 0.32),
      along: tile.between(0.9, 1.4),
      lean,
      square: 0.5,
    };
    tile.dab({ ...villus, height: 0.2, colour, tip, glow: isLit ? 0.8 : 0.1, gloss: 0.35, shadow: 0.3 });
  }
}

/** A cluster of glowing beads, largest at its heart. */
function growColony(tile: WallTile, x: number, y: number, spread: number, colour: Color): void {
  for (let reach = 1.5; reach > 0.3; reach -= 0.12) {
    const across = spread * reach;
    tile.dab({ x, y, across, along: across * 1.7, height: 0, colour, glow: 0.8, opacity: 0.035 });
  }
  for (let count = 44; count > 0; count--) {
    const out = count / 44;
    const across = spread * tile.between(0.1, 0.17) * (1.15 - 0.8 * out);
    tile.dab({
      x: x + (Math.cos(count * 2.4) * spread * out * tile.between(0.7, 1.2)) / tile.width,
      y: y + (Math.sin(count * 2.4) * spread * out * 1.7) / tile.length,
      ...{ across, along: across * 1.6, height: across * 0.7, colour, glow: 1 - 0.6 * out, shadow: 0.25 },
    });
  }
}

/** A third of the way round: one band, and the pouches that it gathers. */
export function paintColon(tile: WallTile, { wall, fold, vein, glow }: Inks): void {
  tile.fill((x, y, texel) => {
    const bulge = roundedFold(x);
    const pouch = Math.sqrt(roundedFold(3 * y + 0.3 * bulge + 0.08 * tile.noise(x, y, 6, 4)) + 0.02);
    const band = smooth((0.2 - bulge) / 0.08);
    const hollow = pouch * smooth((bulge - 0.2) / 0.7);
    const rim = smooth(1 - pouch / 0.75) * (1 - band);
    const grain = tile.noise(x, y, 44, 52);
    const fibre = tile.noise(x, y, 120, 4);
    texel.gloss = 1 - 0.6 * band;
    texel.glow = 0.3 * rim;
    texel.height =
      -2.2 * hollow +
      0.12 * grain +
      0.3 * roundedFold(9 * y + 2 * tile.noise(x, y, 5, 6)) * hollow +
      band * (0.25 + 0.06 * fibre);
    texel.colour
      .lerpColors(wall, fold, 0.6 * hollow * hollow)
      .multiplyScalar(0.85 + 0.15 * grain + 0.3 * rim);
    texel.colour.lerp(vein, band * (0.55 + 0.35 * fibre));
  });
  for (let count = 0; count < 10; count++) {
    const thread = { x: tile.between(0.25, 0.75), y: count / 10, across: 0.12, height: 0.3, opacity: 0.2 };
    tile.vein({ ...thread, colour: fold }, (count % 2 ? 1 : -1) * 1.4, 6);
  }
  const [moss, coral] = [paint(0x8fe06a), paint(0xff7a9c)];
  const flora = [glow, moss, glow, coral, moss, glow, coral, glow];
  flora.forEach((colour, index) => {
    growColony(
      tile,
      0.2 + ((index * 0.37) % 0.6),
      (index + 0.4) / flora.length,
      tile.between(1.1, 2),
      colour,
    );
  });
}

/** A grotto of lymph nodules, laced with cold light. */
export function paintAppendix(tile: WallTile, { wall, fold, vein, glow }: Inks): void {
  tile.fill((x, y, texel) => {
    const warp = tile.noise(x, y, 9, 9);
    const seam = Math.abs(tile.noise(x + 0.07 * warp, y + 0.05 * warp, 7, 6) - 0.5);
    const light = smooth(1 - seam / 0.035) + 0.3 * smooth(1 - seam / 0.16);
    texel.height = 1.6 * seam + 0.08 * tile.noise(x, y, 50, 50);
    texel.colour.lerpColors(fold, wall, warp).lerp(vein, 0.45 * light * warp);
    texel.glow = 0.8 * light;
  });
  for (let count = 70; count > 0; count--) {
    const [x, y, across] = [(count * 0.618) % 1, count / 70, tile.between(0.45, 1.25)];
    const along = across * 1.5;
    tile.dab({ x, y, across, along, height: across * 0.8, colour: fold, tip: wall, glow: 0.4, shadow: 0.45 });
    if (count % 4) continue;
    for (let bead = 0; bead < TURN; bead += TURN / 9) {
      const [round, down] = [(Math.cos(bead) * across) / tile.width, (Math.sin(bead) * along) / tile.length];
      tile.dab({ x: x + round * 0.6, y: y + down * 0.6, across: 0.11, height: 0, colour: glow, glow: 1 });
    }
  }
  const violet = paint(0xb08cff);
  for (let count = 0; count < 150; count++) {
    const [x, y, across] = [tile.between(0, 1), tile.between(0, 1), tile.between(0.06, 0.14)];
    tile.dab({ x, y, across, along: across * 1.6, height: 0, colour: count % 3 ? glow : violet, glow: 1 });
  }
}
