import { at, cyclic } from '../../../../core/lists.ts';
import { modulo } from '../../../../core/numbers.ts';
import { nextFloat, seededRandom } from '../../../../core/random.ts';
import { INK } from '../../../../platform/browser/palette.ts';
import { bake, type Picture } from '../../../../platform/browser/pen.ts';
import { BIOMES, type Biome } from '../../rules/endless/ramp.ts';
import { DUNGEON } from './biomes/dungeon.ts';
import { across, bricks, type Easel, type Place, TILE } from './biomes/painting.ts';
import { blit, box, CELL_WIDTH, frameOf, type Surface, snap, type View } from './surface.ts';

/** The dungeon stands in for any biome that has not been fetched. */
export type Places = Partial<Record<Biome, Place>>;

/** How fast each layer passes, as a share of the floor's speed. */
const PARALLAX = [0.06, 0.22, 0.5];
/** Painted beyond the view, so that a shake shows no edge. */
export const BLEED = 4;
const PIXELS_PER_MOTE = 3000;
const STREAKS = 5;
const STREAK_LENGTH = 9;

interface Layer {
  readonly picture: Picture;
  readonly y: number;
  readonly speed: number;
  readonly flames: { x: number; y: number }[];
  readonly streams: { colour: string; x: number; width: number; end: number }[];
}

export interface Scenery {
  readonly place: Place;
  readonly layers: readonly Layer[];
}

function bakeLayer(
  name: string,
  top: number,
  bottom: number,
  speed: number,
  paint: (easel: Easel) => void,
): Layer {
  const random = seededRandom('runner/scenery', name);
  const flames: Layer['flames'] = [];
  const streams: Layer['streams'] = [];
  const roll = (least: number, most: number) => least + nextFloat(random) * (most - least);
  const picture = bake(
    TILE,
    bottom - top,
    (pen) => {
      pen.context.translate(0, -top);
      paint({
        ...pen,
        top,
        roll,
        flame: (x, y) => flames.push({ x, y }),
        stream: (colour, x, width, end) => streams.push({ colour, x, width, end }),
      });
    },
    true,
  );
  return { picture, y: top, speed, flames, streams };
}

function paintFloor(easel: Easel, place: Place, depth: number): void {
  const { rect, haze } = easel;
  const [edge, slab, ...stones] = place.floor;
  rect(INK, 0, 0, TILE, depth);
  bricks(easel, stones, 7, depth);
  rect(slab, 0, 0, TILE, 6);
  across(TILE / 32, (x) => rect(INK, x, 1, 1, 5, 0.5));
  rect(INK, 0, 5, TILE, 1, 0.3);
  place.dressFloor(easel, depth);
  rect(edge, 0, 0, TILE);
  haze(INK, 4, depth, 0.85);
}

function bakePlace(biome: Biome, place: Place, view: View): Scenery {
  const top = view.top - BLEED;
  const depth = view.bottom + BLEED;
  const layers = place.layers.map((paint, index) =>
    bakeLayer(biome + index, top, 0, at(PARALLAX, index), (easel) => {
      paint(easel);
      if (index < place.layers.length - 1) return;
      // Shade behind the traps, and behind the page's text at the top.
      easel.haze(INK, -56, 0, 0.62);
      easel.haze(INK, Math.round(top * 0.68), top, 0.7);
    }),
  );
  layers.push(bakeLayer(biome, 0, depth, 1, (easel) => paintFloor(easel, place, depth)));
  return { place, layers };
}

/** In the order of BIOMES. */
export function bakeScenery(view: View, beyond: Places): Scenery[] {
  const dungeon = bakePlace('dungeon', DUNGEON, view);
  return BIOMES.map((biome) => (beyond[biome] ? bakePlace(biome, beyond[biome], view) : dungeon));
}

/** Draws the moving parts of a layer whose tile starts at `left`. */
function enliven(
  surface: Surface,
  { flames, streams, y: top }: Layer,
  left: number,
  fire: readonly Picture[],
): void {
  const seconds = surface.calm ? 0 : surface.seconds;
  for (const { x, y } of flames) {
    const flame = frameOf(fire, seconds * 8 + x);
    if (isInView(surface, left + x)) blit(surface, flame, left + x - (flame.width >> 1), y - flame.height);
  }
  for (const { colour, x, width, end } of streams) {
    for (let streak = 0; streak < STREAKS && isInView(surface, left + x); streak++) {
      const y = top + modulo(seconds * (44 + streak * 7) + streak * 53 + x, end - top - STREAK_LENGTH);
      box(surface, colour, left + x + Math.floor((streak * width) / STREAKS), y, 1, STREAK_LENGTH);
    }
  }
}

const isInView = ({ view }: Surface, x: number) =>
  x > view.left - 2 * CELL_WIDTH && x < view.right + CELL_WIDTH;

function drawLayer(surface: Surface, layer: Layer, fire: readonly Picture[]): void {
  const { view, calm, distance } = surface;
  const shift = calm && layer.speed < 1 ? 0 : snap(surface, distance * CELL_WIDTH * layer.speed);
  const first = Math.floor((shift + view.left - BLEED) / TILE) * TILE - shift;
  for (let x = first; x < view.right + BLEED; x += TILE) {
    blit(surface, layer.picture, x, layer.y);
    enliven(surface, layer, x, fire);
  }
}

/** Each speck's place is a function of time, so they need no state. */
function drawMotes(surface: Surface, { mote, moteRise }: Place, opacity: number): void {
  const { view, seconds, distance, context } = surface;
  const width = view.right - view.left;
  for (let index = 0; index < (width * -view.top) / PIXELS_PER_MOTE; index++) {
    const nearness = 0.4 + modulo(index * 0.618, 0.5);
    const x = index * 97.3 - distance * CELL_WIDTH * nearness + Math.sin(seconds + index) * 5;
    const y = index * index * 13.7 + seconds * moteRise * nearness;
    context.globalAlpha = opacity * (0.4 + 0.3 * Math.sin(seconds * 2 + index));
    box(surface, mote, view.left + modulo(x, width), -1 - modulo(y, -view.top), 1, 1);
  }
}

export function drawScenery(
  surface: Surface,
  scenery: Scenery[],
  biome: Biome,
  fire: Picture[],
  opacity: number,
): void {
  const { place, layers } = cyclic(scenery, BIOMES.indexOf(biome));
  surface.context.globalAlpha = opacity;
  for (const layer of layers) drawLayer(surface, layer, fire);
  if (!surface.calm) drawMotes(surface, place, opacity);
  surface.context.globalAlpha = 1;
}
