import { clamp } from '../../../../core/numbers.ts';
import { TURN } from '../../../../core/trig.ts';
import { BONE, DANGER, INK, SLATE, TEAL } from '../../../../platform/browser/palette.ts';
import type { Endless } from '../../rules/endless/state.ts';
import type { Coin } from '../../rules/endless/track.ts';
import { type Obstacle, SHAPES, type TrapKind, widthOf } from '../../rules/obstacles.ts';
import { itemOf, type Ring } from '../../rules/ring.ts';
import type { Run } from '../../rules/run.ts';
import { BLEED } from './backdrop.ts';
import type { Props } from './prop-art.ts';
import {
  blit,
  blitCentred,
  box,
  CELL_HEIGHT,
  CELL_WIDTH,
  frameOf,
  HORIZON,
  rowY,
  type Surface,
  trackX,
} from './surface.ts';

const GATE_BEYOND_LAST = 12;
/** A view that reaches the horizon fades things in over this many pixels. */
const FADE_IN = 24;
/** The rules let go of things at the field's left edge, which a wide view sees past. */
const TRAPS_BEHIND = 3;
const COINS_BEHIND = 12;
const PIT_GLOW_BANDS = 7;
const ORBITING_SPARKS = 10;

export const gateX = ({ obstacles }: Run): number =>
  (itemOf(obstacles, obstacles.laid - 1)?.x ?? 0) + GATE_BEYOND_LAST;

/** Sets the opacity for something whose left edge is at `x`, and says whether it is in view yet. */
function reveal({ context, view }: Surface, x: number): boolean {
  context.globalAlpha = view.right > HORIZON ? clamp((HORIZON - x) / FADE_IN, 0, 1) : 1;
  return x < Math.min(HORIZON, view.right + FADE_IN);
}

function drawPit(surface: Surface, x: number, width: number, isBridged: boolean): void {
  const { context, view } = surface;
  const depth = view.bottom + BLEED;
  const opacity = context.globalAlpha;
  box(surface, '#07050d', x, 0, width, depth);
  for (let band = 0; band < PIT_GLOW_BANDS; band++) {
    const y = Math.round(8 + ((view.bottom - 8) * band) / PIT_GLOW_BANDS);
    context.globalAlpha = opacity * (0.05 + band * 0.022);
    box(surface, DANGER, x, y, width, depth - y);
  }
  context.globalAlpha = opacity * 0.05;
  for (let height = 3; height <= 12; height += 3) box(surface, DANGER, x, -height, width, height);
  context.globalAlpha = opacity;
  for (let side = 0; side < 2; side++) {
    box(surface, SLATE, x - 1 + side * (width + 1), 0, 1, depth);
    box(surface, BONE, x - 4 + side * (width + 4), 0, 4, 6);
    box(surface, DANGER, x - 4 + side * (width + 4), 2, 4, 2);
  }
  if (isBridged) box(surface, TEAL, x, 0, width, 2);
}

function drawTrap(surface: Surface, props: Props, kind: TrapKind, x: number, number: number): void {
  const picture = frameOf(props.traps[kind], surface.seconds * (kind === 'flyingBat' ? 10 : 24) + number);
  const y = rowY(SHAPES[kind].top);
  blitCentred(surface, props.redHalo, x + picture.width / 2, y + picture.height / 2);
  blit(surface, picture, x, y);
  // Its shadow shows that a flyer leaves room beneath.
  if (SHAPES[kind].family === 'flying') box(surface, INK, x + 4, 1, picture.width - 8, 1);
}

function drawRubble(surface: Surface, { rubble }: Props, obstacle: Obstacle, x: number): void {
  for (let cell = 0; cell < widthOf(obstacle); cell++)
    blit(surface, rubble, x + cell * CELL_WIDTH, -rubble.height);
}

function drawCoins(surface: Surface, props: Props, coins: Ring<Coin>, next: number): void {
  for (let number = Math.max(0, next - COINS_BEHIND); number < coins.laid; number++) {
    const coin = itemOf(coins, number);
    if (!coin || coin.taken) continue;
    const x = trackX(surface, coin.x);
    if (!reveal(surface, x)) break;
    const picture = frameOf(props.coin, surface.seconds * 9 - number);
    blitCentred(surface, picture, x + CELL_WIDTH / 2, rowY(coin.y + 0.5));
  }
}

function drawPickups(surface: Surface, props: Props, { track, nextPickup, powerUntil }: Endless): void {
  for (let number = nextPickup - 1; number <= nextPickup; number++) {
    const pickup = itemOf(track.pickups, number);
    if (!pickup || pickup.until === powerUntil || !reveal(surface, trackX(surface, pickup.x))) continue;
    const x = trackX(surface, pickup.x + 0.5);
    const y = rowY(pickup.y) + CELL_HEIGHT / 2 + Math.sin(surface.seconds * 4);
    blitCentred(surface, props.tealHalo, x, y);
    for (let spark = 0; spark < ORBITING_SPARKS; spark++) {
      const angle = surface.seconds * 2 + (spark * TURN) / ORBITING_SPARKS;
      box(surface, BONE, x + Math.cos(angle) * 10 - 0.5, y + Math.sin(angle) * 10 - 0.5, 1, 1);
    }
    blitCentred(surface, props.icons[pickup.power], x, y);
  }
}

/** Everything that lies on the track. `smashed` holds the numbers of the traps that a shield broke. */
export function drawTrack(surface: Surface, props: Props, run: Run, smashed: readonly number[]): void {
  const { obstacles, endless } = run;
  if (endless) {
    drawCoins(surface, props, endless.track.coins, endless.nextCoin);
    drawCoins(surface, props, endless.skyCoins, endless.nextSkyCoin);
    drawPickups(surface, props, endless);
  } else {
    const x = trackX(surface, gateX(run)) - props.gate.width / 2;
    if (reveal(surface, x)) blit(surface, props.gate, x, -props.gate.height);
  }
  for (let number = Math.max(0, run.passed - TRAPS_BEHIND); number < obstacles.laid; number++) {
    const obstacle = itemOf(obstacles, number);
    if (!obstacle) break;
    const x = trackX(surface, obstacle.x);
    if (!reveal(surface, x)) break;
    if (obstacle.kind === 'pit')
      drawPit(surface, x, widthOf(obstacle) * CELL_WIDTH, endless?.power === 'shield');
    else if (smashed.includes(number)) drawRubble(surface, props, obstacle, x);
    else drawTrap(surface, props, obstacle.kind, x, number);
  }
  surface.context.globalAlpha = 1;
}

/** A lit stretch of floor with a post at each end, so that it does not rest on colour. */
export function drawMark(surface: Surface, from: number, to: number): void {
  const x = trackX(surface, from);
  const width = Math.max(2, Math.round((to - from) * CELL_WIDTH));
  surface.context.globalAlpha = 0.09;
  for (let height = 6; height <= 36; height += 6) box(surface, TEAL, x, -height, width, height);
  surface.context.globalAlpha = 1;
  box(surface, TEAL, x, 0, width, 4);
  box(surface, BONE, x, 0, width, 1);
  box(surface, BONE, x, -5, 1, 12);
  box(surface, BONE, x + width - 1, -5, 1, 12);
}
