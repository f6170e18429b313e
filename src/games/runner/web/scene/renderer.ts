import { clamp } from '../../../../core/numbers.ts';
import { INK } from '../../../../platform/browser/palette.ts';
import { contextOf } from '../../../../platform/browser/pen.ts';
import type { Outfit } from '../../../../shell/runs/hero.ts';
import type { Moment } from '../../../../shell/runs/web/game.ts';
import { BIOME_COLUMNS, biomeAt } from '../../rules/endless/ramp.ts';
import { type Pose, poseOf } from '../../rules/pose.ts';
import type { Runner } from '../../runs.ts';
import { BLEED, bakeScenery, drawScenery, type Places, type Scenery } from './backdrop.ts';
import { type Effects, newEffects, shakeOf, stirEffects } from './effects.ts';
import { drawGhost, drawRunner } from './figure.ts';
import { drawParticles } from './particles.ts';
import { newPlacement, place, playEnding, standStill } from './placement.ts';
import { bakeProps } from './prop-art.ts';
import { bakeRunner, type RunnerArt } from './runner-art.ts';
import { box, fitView, HORIZON, type Surface } from './surface.ts';
import { drawMark, drawTrack } from './track.ts';
import { drawWarnings } from './warnings.ts';

/** A different `run` resets everything cosmetic. */
interface Frame extends Moment<Runner> {
  /** May be ahead of `run` by one input, so that a press shows at once. */
  pose: Pose;
  isWaiting?: boolean;
  outfit: Outfit;
  /** Reduced motion: no shake, parallax or particles. */
  calm: boolean;
  /** For cosmetic animation only. */
  nowMs: number;
}

/** One biome dissolves into the next over this many columns, centred on their border. */
const DISSOLVE_COLUMNS = 16;
const BEYOND_AFTER_SECONDS = 0.7;
const LONGEST_FRAME_SECONDS = 0.1;
const GLOOM_START = HORIZON - 64;
const GLOOM_BANDS = 20;

/** Darkens the far side of a view that reaches past the horizon. */
function drawGloom(surface: Surface): void {
  const { context, view } = surface;
  for (let band = 0; band < GLOOM_BANDS; band++) {
    const x = GLOOM_START + band * 4;
    const width = band < GLOOM_BANDS - 1 ? 4 : view.right + BLEED - x;
    context.globalAlpha = 0.6 * ((band + 1) / GLOOM_BANDS) ** 2;
    box(surface, INK, x, view.top - BLEED, width, view.bottom - view.top + 2 * BLEED);
  }
  context.globalAlpha = 1;
}

export function createRenderer(canvas: HTMLCanvasElement) {
  const context = contextOf(canvas, false);
  const surface: Surface = {
    context,
    view: fitView(canvas.width, canvas.height),
    distance: 0,
    seconds: 0,
    calm: false,
  };
  const props = bakeProps();
  const bakedArt: Partial<Record<Outfit, RunnerArt>> = {};
  const runner = newPlacement();
  const rival = newPlacement();
  let scenery: Scenery[] | undefined;
  let beyond: Places = {};
  let hasAskedForBeyond = false;
  let effects: Effects | undefined;
  let lastMs: number | undefined;
  let blend = 0;

  function resize(deviceWidth: number, deviceHeight: number): void {
    const view = fitView(deviceWidth, deviceHeight);
    if (view.top !== surface.view.top || view.bottom !== surface.view.bottom) scenery = undefined;
    surface.view = view;
    canvas.width = deviceWidth;
    canvas.height = deviceHeight;
  }

  async function fetchBeyond(): Promise<void> {
    hasAskedForBeyond = true;
    beyond = (await import('./biomes/endless.ts')).BEYOND;
    scenery = undefined;
  }

  function prepareScenery(): Scenery[] {
    const baked = bakeScenery(surface.view, beyond);
    // A canvas is only rasterised when first used, which must not be in the middle of a run.
    for (const { layers } of baked) for (const { picture } of layers) context.drawImage(picture, 0, 0, 1, 1);
    return baked;
  }

  function drawBackdrop(places: Scenery[], isEndless: boolean): void {
    const ahead = isEndless ? surface.distance + DISSOLVE_COLUMNS / 2 : 0;
    const share = ahead < BIOME_COLUMNS ? 1 : clamp((ahead % BIOME_COLUMNS) / DISSOLVE_COLUMNS, 0, 1);
    if (share < 1) drawScenery(surface, places, biomeAt(ahead - DISSOLVE_COLUMNS), props.flame, 1);
    drawScenery(surface, places, biomeAt(ahead), props.flame, share);
  }

  function aimCamera(shaken: Effects): void {
    const { scale, left, top } = surface.view;
    const x = surface.calm ? 0 : shakeOf(shaken, 70);
    const y = surface.calm ? 0 : shakeOf(shaken, 53);
    context.setTransform(scale, 0, 0, scale, Math.round((x - left) * scale), Math.round((y - top) * scale));
    context.imageSmoothingEnabled = false;
  }

  function drawCourse({ run, mark }: Frame, smashed: readonly number[]): void {
    const { left, right, top, bottom } = surface.view;
    if (right > HORIZON) drawGloom(surface);
    context.save();
    if (right > HORIZON) {
      context.beginPath();
      context.rect(left - BLEED, top - BLEED, HORIZON - left + BLEED, bottom - top + 2 * BLEED);
      context.clip();
    }
    drawTrack(surface, props, run, smashed);
    if (mark) drawMark(surface, mark.from, mark.to);
    context.restore();
    if (canvas.height > canvas.width && !run.result) drawWarnings(surface, run);
  }

  /** Moves the cosmetic state on to this frame, and returns the seconds that have passed. */
  function advance(frame: Frame, state: Effects): number {
    const { run, isPaused, isWaiting, nowMs } = frame;
    const elapsed = isPaused ? 0 : clamp((nowMs - (lastMs ?? nowMs)) / 1000, 0, LONGEST_FRAME_SECONDS);
    lastMs = nowMs;
    if (isWaiting) blend = 0;
    else if (!isPaused && !run.result) blend = frame.blend;
    surface.seconds += elapsed;
    surface.calm = frame.calm;
    place(runner, run, frame.pose, blend);
    if (isWaiting) standStill(runner, surface.seconds);
    if (run.result) {
      state.sinceEnd += elapsed;
      playEnding(runner, run, state.sinceEnd);
    }
    surface.distance = runner.camera;
    stirEffects(state, runner, elapsed);
    return elapsed;
  }

  function draw(frame: Frame): void {
    const { run, ghost, outfit } = frame;
    if (effects?.run !== run) effects = newEffects(run);
    scenery ??= prepareScenery();
    bakedArt[outfit] ??= bakeRunner(outfit);
    const elapsed = advance(frame, effects);
    // Soon, so that they are baked on the start line or before the first trap. A run can do without them.
    if (run.endless && surface.seconds > BEYOND_AFTER_SECONDS && !hasAskedForBeyond)
      fetchBeyond().catch(() => {});
    aimCamera(effects);
    drawBackdrop(scenery, run.endless !== null);
    drawCourse(frame, effects.smashed);
    if (ghost) {
      place(rival, ghost, poseOf(ghost), blend);
      if (frame.isWaiting) standStill(rival, surface.seconds);
      drawGhost(surface, bakedArt[outfit], rival, ghost);
    }
    drawRunner(surface, props, bakedArt[outfit], runner, run);
    drawParticles(surface, effects.particles, elapsed);
  }

  return { resize, draw };
}
