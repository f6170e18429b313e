import * as say from '../../../messages/compiled/runner.ts';
import * as runs from '../../../messages/compiled/runs.ts';
import {
  BOLD,
  CYAN,
  DIM,
  GREEN,
  type Grid,
  PLAIN,
  REVERSE,
  YELLOW,
} from '../../../platform/terminal/grid.ts';
import { modeTitle } from '../../../shell/runs/game.ts';
import { type Box, clip, drawLines, drawMeter, type Line } from '../../../shell/terminal/widgets.ts';
import { biomeAt } from '../rules/endless/ramp.ts';
import type { EndlessRun } from '../rules/endless/state.ts';
import { TICK_MS } from '../rules/field.ts';
import { TRAP_GLYPHS } from '../rules/glyphs.ts';
import { itemOf } from '../rules/ring.ts';
import type { Run, Setup } from '../rules/run.ts';
import { speedAt } from '../rules/tuning.ts';
import { COIN_GLYPH, FAMILY_STYLES, PILLAR_GLYPH, POWER_GLYPHS } from './field-view.ts';

const VALUE_COLUMN = 7;

type LegendRow = readonly [glyph: string, style: number, meaning: string];

const LEGEND: readonly LegendRow[] = [
  [TRAP_GLYPHS.groundLarge, FAMILY_STYLES.ground, 'spikes    jump'],
  [TRAP_GLYPHS.flyingBat, FAMILY_STYLES.flying, 'bat       duck'],
  [TRAP_GLYPHS.flyingBlade, FAMILY_STYLES.flying, 'blade     duck'],
  [PILLAR_GLYPH.repeat(2), FAMILY_STYLES.tall, 'pillar    jump high'],
];

const ENDLESS_LEGEND: readonly LegendRow[] = [
  ...LEGEND,
  ['www', FAMILY_STYLES.pit, 'pit       jump'],
  [COIN_GLYPH, GREEN, 'coin'],
  [Object.values(POWER_GLYPHS).join(''), CYAN | REVERSE | BOLD, 'magnet, shield, jet'],
];

/** `notes` go under the figures: the prize, or whatever else the scene has to say. */
export function drawPanel(grid: Grid, box: Box, setup: Setup, run: Run, notes: readonly Line[]): void {
  let row = box.top;
  const figure = (label: string, value: string, style = PLAIN) => {
    grid.text(box.left, row, label, DIM);
    grid.text(box.left + VALUE_COLUMN, row++, clip(value, box.width - VALUE_COLUMN), style);
  };
  const speed = (speedAt(run.tuning, run.passed, run.distance) * 1000) / TICK_MS;
  figure(run.endless ? 'Mode' : 'Tier', modeTitle(setup.mode), YELLOW | BOLD);
  figure('Seed', setup.seed);
  figure('Speed', `${speed.toFixed(1)} columns/s`);
  if (run.endless) {
    figure('Biome', say.biomes[biomeAt(run.distance)]);
    figure('Ahead', itemOf(run.endless.track.segments, run.endless.segment)?.name ?? '');
    figure('Coins', String(run.endless.coins));
  } else {
    figure('Score', `${run.passed} of ${run.obstacles.laid}`);
    drawMeter(grid, box.left, row++, box.width, run.passed / run.obstacles.laid, GREEN);
  }
  drawLines(grid, box.left, row + 1, notes);

  const legend = run.endless ? ENDLESS_LEGEND : LEGEND;
  legend.forEach(([glyph, style, meaning], index) => {
    const legendRow = box.top + box.height - legend.length + index;
    grid.text(box.left, legendRow, glyph, style);
    grid.text(box.left + 5, legendRow, meaning);
  });
}

const POWER_METER_COLUMNS = 12;
const NEAR_MISS_SHOWN_TICKS = 50;
const STATUS_ROW = 8;
/** Below the jetpack's coins, which the usual row would hide. */
const FLYING_STATUS_ROW = 13;

/** On the field itself, where the player is looking, and where it shows with no panel. */
export function drawEndlessStatus(field: Grid, { endless, tick }: EndlessRun): void {
  const { power, powerFrom, powerUntil, combo, comboUntil, perks } = endless;
  const row = power === 'jetpack' ? FLYING_STATUS_ROW : STATUS_ROW;
  if (power) {
    const column = field.text(14, row - 1, runs.powers[power], CYAN | BOLD) + 1;
    const shareLeft = (powerUntil - tick) / (powerUntil - powerFrom);
    drawMeter(field, column, row - 1, POWER_METER_COLUMNS, shareLeft, CYAN);
  }
  if (combo === 0) return;
  const isFresh = comboUntil - tick > perks.comboTicks - NEAR_MISS_SHOWN_TICKS;
  field.text(14, row, `${isFresh ? 'Near miss! ' : ''}Coins ×${combo + 1}`, isFresh ? YELLOW | BOLD : YELLOW);
}
