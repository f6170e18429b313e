import { clamp } from '../../../../core/numbers.ts';
import { TURN } from '../../../../core/trig.ts';
import { BONE, EMBER, GOLD, INK, TEAL } from '../../../../platform/browser/palette.ts';
import type { Endless } from '../../rules/endless/state.ts';
import { FEET_ROW, HEAD_ROW, TICK_MS } from '../../rules/field.ts';
import { SHAPES, widthOf } from '../../rules/obstacles.ts';
import { itemOf } from '../../rules/ring.ts';
import type { Run } from '../../rules/run.ts';
import type { Placement } from './placement.ts';
import type { Props } from './prop-art.ts';
import type { RunnerArt } from './runner-art.ts';
import {
  blit,
  blitCentred,
  box,
  CELL_HEIGHT,
  CELL_WIDTH,
  frameOf,
  RUNNER_HEIGHT,
  RUNNER_WIDTH,
  rowY,
  type Surface,
  trackX,
} from './surface.ts';

const SCARF_LENGTH = 14;
const WARNING_TICKS = 2000 / TICK_MS;
const WARNING_PULSES_A_SECOND = 2;
const GHOST_OPACITY = 0.38;

const leftOf = (surface: Surface, { x }: Placement) => (x - surface.distance) * CELL_WIDTH;
const topOf = ({ act, y }: Placement) => rowY(act === 'ducking' ? FEET_ROW : y);

/** The scarf streams away from the way that the runner is moving, and hangs when it stops. */
function drawScarf(surface: Surface, { colours }: RunnerArt, placement: Placement, velocity: number): void {
  const { act, isInPit } = placement;
  const isStill = act === 'idle' || act === 'dead' || act === 'victory';
  const stretch = isStill ? 0.55 : 1;
  const slope = isInPit ? -1 : isStill ? 0.6 : clamp(-velocity * 3.5, -0.7, 0.7) - 0.1;
  const x = leftOf(surface, placement) + (act === 'ducking' ? 2 : 5);
  const y = topOf(placement) + (act === 'ducking' ? 7 : 9);
  for (let link = 0; link < SCARF_LENGTH; link++) {
    const wave = Math.sin(link * 0.55 - surface.seconds * (isStill ? 3 : 17));
    const sag = Math.round(link * slope + wave * link * (isStill ? 0.06 : 0.15));
    const colour = wave > 0.4 ? colours.c : colours.C;
    box(surface, colour, x - Math.round(link * stretch), y + sag, 1, link > 10 ? 2 : 3);
  }
}

function drawBody(surface: Surface, art: RunnerArt, placement: Placement, run: Run): void {
  drawScarf(surface, art, placement, run.result ? 0 : run.body.velocity);
  blit(surface, frameOf(art[placement.act], placement.phase), leftOf(surface, placement), topOf(placement));
}

export function drawGhost(surface: Surface, art: RunnerArt, placement: Placement, ghost: Run): void {
  surface.context.globalAlpha = GHOST_OPACITY;
  drawBody(surface, art, placement, ghost);
  surface.context.globalAlpha = 1;
}

function drawJetpack(surface: Surface, { pack }: Props, x: number, y: number, fuel: number): void {
  const length = Math.round(3 + 7 * fuel + Math.sin(surface.seconds * 30) * 1.5);
  box(surface, EMBER, x + 1, y + 19, 4, length - 1);
  box(surface, GOLD, x + 2, y + 19, 2, length + 2);
  box(surface, BONE, x + 2, y + 19, 2, length >> 1);
  blit(surface, pack, x, y + 9);
}

/** Sparks that spiral in, as coins do. */
function drawPull(surface: Surface, x: number, y: number): void {
  for (let spark = 0; spark < 12; spark++) {
    const reach = 1 - ((surface.seconds * 1.2 + (spark % 3) / 3) % 1);
    const angle = (spark * TURN) / 12 + reach;
    const size = reach < 0.6 ? 2 : 1;
    const [across, down] = [Math.cos(angle) * (11 + reach * 13), Math.sin(angle) * (13 + reach * 11)];
    box(surface, spark & 1 ? EMBER : BONE, x + across, y + down, size, size);
  }
}

/** A gauge over the head drains with the power-up, which pulses and weakens through its last seconds. */
function drawPower(
  surface: Surface,
  props: Props,
  placement: Placement,
  endless: Endless,
  tick: number,
): void {
  const { power, powerFrom, powerUntil } = endless;
  if (!power) return;
  const x = leftOf(surface, placement);
  const y = topOf(placement);
  const middle = y + (placement.act === 'ducking' ? CELL_HEIGHT : RUNNER_HEIGHT) / 2;
  const reserve = clamp((powerUntil - tick) / WARNING_TICKS, 0, 1);
  const gauge = Math.ceil((RUNNER_WIDTH * (powerUntil - tick)) / (powerUntil - powerFrom));
  box(surface, INK, x - 1, y - 10, RUNNER_WIDTH + 2, 4);
  box(surface, reserve < 1 ? EMBER : TEAL, x, y - 9, gauge, 2);
  if (power === 'jetpack') drawJetpack(surface, props, x, y, reserve);
  if (reserve < 1)
    surface.context.globalAlpha = 0.6 + 0.4 * Math.sin(surface.seconds * TURN * WARNING_PULSES_A_SECOND);
  blit(surface, props.icons[power], x - 10, y - 14);
  if (power === 'shield') blitCentred(surface, props.bubble, x + RUNNER_WIDTH / 2, middle);
  if (power === 'magnet') drawPull(surface, x + RUNNER_WIDTH / 2, middle);
  surface.context.globalAlpha = 1;
}

/** A star where the runner met the trap, and more around its head. */
function drawCrash(surface: Surface, props: Props, placement: Placement, run: Run): void {
  const trap = itemOf(run.obstacles, run.passed);
  if (!trap) return;
  const x = leftOf(surface, placement);
  const y = topOf(placement);
  const { top, bottom } = SHAPES[trap.kind];
  const hitX = clamp(
    x + RUNNER_WIDTH - 2,
    trackX(surface, trap.x) + 2,
    trackX(surface, trap.x + widthOf(trap)) - 3,
  );
  blitCentred(surface, props.impact, hitX, clamp(y + 12, rowY(top) + 2, rowY(bottom + 1) - 4));
  for (let star = 0; star < 3; star++) {
    const angle = (surface.calm ? 0 : surface.seconds * 4) + (star * TURN) / 3;
    const starX = x + 7 + Math.cos(angle) * 8;
    const starY = y - 3 + Math.sin(angle) * 2;
    box(surface, GOLD, starX - 1, starY, 3, 1);
    box(surface, GOLD, starX, starY - 1, 1, 3);
  }
}

export function drawRunner(
  surface: Surface,
  props: Props,
  art: RunnerArt,
  placement: Placement,
  run: Run,
): void {
  const x = leftOf(surface, placement);
  if (!placement.isInPit) {
    const half = Math.round(clamp(7 - (HEAD_ROW - placement.y), 2, 7));
    blitCentred(surface, props.lantern, x + RUNNER_WIDTH / 2, topOf(placement) + CELL_HEIGHT);
    surface.context.globalAlpha = 0.45;
    box(surface, INK, x + RUNNER_WIDTH / 2 - half, 0, half * 2, 2);
    surface.context.globalAlpha = 1;
  }
  drawBody(surface, art, placement, run);
  if (run.result === 'loss' && !placement.isInPit) drawCrash(surface, props, placement, run);
  if (run.endless && !run.result) drawPower(surface, props, placement, run.endless, run.tick);
}
