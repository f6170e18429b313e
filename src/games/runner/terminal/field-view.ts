import {
  BLUE,
  BOLD,
  CYAN,
  DIM,
  GREEN,
  Grid,
  MAGENTA,
  PLAIN,
  RED,
  REVERSE,
  YELLOW,
} from '../../../platform/terminal/grid.ts';
import type { Outfit } from '../../../shell/runs/hero.ts';
import { topRow } from '../rules/body.ts';
import { biomeAt } from '../rules/endless/ramp.ts';
import type { Endless } from '../rules/endless/state.ts';
import type { Coin, Power } from '../rules/endless/track.ts';
import {
  columnOf,
  FEET_ROW,
  FIELD_COLUMNS,
  FIELD_ROWS,
  FLOOR_ROW,
  RUNNER_LEFT,
  RUNNER_RIGHT,
} from '../rules/field.ts';
import { RUNNER_GLYPHS, TRAP_GLYPHS } from '../rules/glyphs.ts';
import { type Family, type Obstacle, SHAPES, widthOf } from '../rules/obstacles.ts';
import { poseOf } from '../rules/pose.ts';
import { itemOf, type Ring } from '../rules/ring.ts';
import type { Run } from '../rules/run.ts';
import { drawCorridor } from './scenery.ts';

export const FAMILY_STYLES: Readonly<Record<Family, number>> = {
  ground: RED,
  flying: MAGENTA,
  tall: PLAIN,
  pit: RED,
};
const LOOK_STYLES: Readonly<Record<Outfit, number>> = {
  scout: YELLOW,
  frost: CYAN,
  moss: GREEN,
  royal: BLUE | BOLD,
  rose: MAGENTA | BOLD,
  cinder: RED | BOLD,
  shade: BOLD,
};

export const PILLAR_GLYPH = '█';
export const COIN_GLYPH = '$';
export const POWER_GLYPHS: Readonly<Record<Power, string>> = { magnet: 'M', shield: 'S', jetpack: 'J' };

export const PEBBLE_SPACING = 25;
const EXIT_DOOR = ['╭──╮', '│░░│', '│░░│', '│░░│'];
const EXIT_BEYOND_LAST = 7;

export interface FieldStyle {
  readonly outfit: Outfit;
  readonly scenery: boolean;
}

export const newField = (): Grid => new Grid(FIELD_COLUMNS, FIELD_ROWS);

/** Everything but the runners. */
export function drawTrack(field: Grid, run: Run, { scenery }: FieldStyle): void {
  const { distance, endless, obstacles } = run;
  drawCorridor(field, endless ? biomeAt(distance) : 'dungeon', distance, scenery);
  if (scenery) {
    const firstPebble = PEBBLE_SPACING - 1 - (Math.round(distance) % PEBBLE_SPACING);
    for (let column = firstPebble; column < FIELD_COLUMNS; column += PEBBLE_SPACING)
      field.text(column, FLOOR_ROW + 1, ':', DIM);
  }
  if (endless) drawLoot(field, endless, distance);
  else drawExit(field, run);
  for (let number = Math.max(0, run.passed - 1); number < obstacles.laid; number++) {
    const obstacle = itemOf(obstacles, number);
    if (!obstacle || obstacle.x - distance > FIELD_COLUMNS) break;
    drawObstacle(field, obstacle, columnOf(obstacle.x, distance), endless?.smashed === number);
  }
}

export function drawObstacle(field: Grid, obstacle: Obstacle, column: number, isSmashed = false): void {
  const { family, top, bottom } = SHAPES[obstacle.kind];
  const width = widthOf(obstacle);
  if (obstacle.kind === 'pit') {
    field.repeat(column, FLOOR_ROW, ' ', width);
    field.repeat(column, FLOOR_ROW + 1, 'w', width, FAMILY_STYLES.pit);
  } else if (isSmashed) field.repeat(column, FEET_ROW, ',', width, DIM);
  else if (family !== 'tall') field.text(column, top, TRAP_GLYPHS[obstacle.kind], FAMILY_STYLES[family]);
  else
    for (let row = top; row <= bottom; row++)
      field.repeat(column, row, PILLAR_GLYPH, width, FAMILY_STYLES.tall);
}

function drawExit(field: Grid, { obstacles, distance }: Run): void {
  const column = columnOf((itemOf(obstacles, obstacles.laid - 1)?.x ?? 0) + EXIT_BEYOND_LAST, distance);
  EXIT_DOOR.forEach((line, index) => {
    field.text(column, FLOOR_ROW - EXIT_DOOR.length + index, line, GREEN);
  });
}

function drawLoot(field: Grid, endless: Endless, distance: number): void {
  drawCoins(field, endless.track.coins, endless.nextCoin, distance);
  drawCoins(field, endless.skyCoins, endless.nextSkyCoin, distance);
  const pickup = itemOf(endless.track.pickups, endless.nextPickup);
  if (pickup)
    field.text(columnOf(pickup.x, distance), pickup.y, POWER_GLYPHS[pickup.power], CYAN | REVERSE | BOLD);
}

function drawCoins(field: Grid, coins: Ring<Coin>, from: number, distance: number): void {
  for (let number = from, coin = itemOf(coins, number); coin; coin = itemOf(coins, ++number)) {
    if (coin.x - distance > FIELD_COLUMNS) break;
    if (!coin.taken) field.text(columnOf(coin.x, distance), Math.round(coin.y), COIN_GLYPH, GREEN);
  }
}

function drawFigure(field: Grid, run: Run, column: number, style: number): void {
  const hasFallen = run.result === 'loss' && itemOf(run.obstacles, run.passed)?.kind === 'pit';
  const glyphs = RUNNER_GLYPHS[poseOf(run)];
  const top = (glyphs.length > 1 ? Math.round(run.body.y) : topRow(run.body)) + Number(hasFallen);
  glyphs.forEach((line, index) => {
    field.text(column, top + index, line, style);
  });
}

/** Another run of the same track, where it is in `run`'s view. */
export function drawGhost(field: Grid, ghost: Run, run: Run): void {
  drawFigure(field, ghost, columnOf(ghost.distance + RUNNER_LEFT, run.distance), DIM);
}

export function drawRunner(field: Grid, run: Run, { outfit }: FieldStyle): void {
  const { endless, body, tick } = run;
  const top = topRow(body);
  const rows = RUNNER_GLYPHS[poseOf(run)].length;
  if (endless?.power === 'shield')
    for (let row = top; row < top + rows; row++) field.text(RUNNER_LEFT - 1, row, '(  )', CYAN);
  if (endless?.power === 'jetpack') field.text(RUNNER_LEFT - 2, top + 1, tick % 16 < 8 ? '·*' : '*=', RED);
  if (endless?.power === 'magnet') field.text(RUNNER_RIGHT + 1, top + rows - 1, 'C', CYAN);
  drawFigure(field, run, RUNNER_LEFT, LOOK_STYLES[outfit]);
}
