// Enemies: how each archetype is animated, and how it shows a warning or a wound.
import { TURN } from '../../../../../core/trig.ts';
import type { Archetype } from '../../../rules/balance.ts';
import { archetypeOf } from '../../../rules/foes.ts';
import type { Foe } from '../../../rules/state.ts';
import { DANGER, WARNING, WHITE } from './colours.ts';
import { distanceScale, type Frame, hurtFlash, nearestOf, penAt, visibility } from './frame.ts';
import { FOE_MODELS } from './models/foes.ts';
import { MOST_FOES } from './models/index.ts';
import type { TubePen } from './tube-pen.ts';

/** Turns the pen, and returns how far the body is stretched sideways. `time` is the enemy's own. */
type Animation = (pen: TubePen, foe: Foe, time: number) => number;

const swim: Animation = (pen, { vx, vy }, time) => {
  pen
    .roll(-0.1 * vx)
    .yaw(0.08 * vx)
    .pitch(-0.08 * vy);
  return 0.1 * Math.sin(6 * time);
};

const ANIMATIONS: Readonly<Record<Archetype, Animation>> = {
  drifter(pen, _, time) {
    pen.roll(0.3 * Math.sin(1.3 * time)).yaw(0.3 * Math.sin(0.9 * time));
    return 0.06 * Math.sin(3.4 * time);
  },
  weaver(pen, { vx }, time) {
    pen.yaw(0.05 * vx).curl(0.5 * Math.sin(5 * time));
    return 0;
  },
  hunter: swim,
  charger(pen, { mood }, time) {
    pen.roll(mood === 'attacking' ? 12 * time : 0.25 * Math.sin(2 * time));
    return 0;
  },
  spitter(pen, _, time) {
    pen.roll(0.15 * Math.sin(1.7 * time)).yaw(0.25 * Math.sin(1.1 * time));
    return 0.04 * Math.sin(4 * time);
  },
  splitter(pen, _, time) {
    pen.roll(0.35 * Math.sin(time));
    return 0.09 * Math.sin(2.6 * time);
  },
  shell(pen, { vx, vy }, time) {
    pen
      .yaw(0.15 * vx)
      .pitch(-0.15 * vy)
      .roll(0.1 * Math.sin(time));
    return 0;
  },
  bud(pen, _, time) {
    pen.roll(3 * time);
    return 0.08 * Math.sin(8 * time);
  },
};

/** From 0 to 1 over a warning. A charger's starts as it wakes, and a spitter's with each of its rounds. */
function alarmOf({ state }: Frame, foe: Foe): number {
  const { warnTicks, spitEveryTicks } = state.setup.tuning.habits;
  return foe.mood === 'warning' ? Math.min(1, (foe.age % spitEveryTicks) / warnTicks) : 0;
}

function drawWarning(frame: Frame, foe: Foe, alarm: number): void {
  const bold = distanceScale(frame, foe.s);
  const pen = penAt(frame, foe)
    .girth(0.12 * bold)
    .tint(DANGER)
    .opacity(visibility(frame, foe.s));
  pen.size(foe.size * (3 - 1.2 * alarm)).draw('ring');
  pen
    .move(0, 1.9 * foe.size)
    .roll(TURN / 4)
    .tint(WARNING)
    .girth(0.26 * bold);
  // An exclamation mark.
  pen
    .line(0.5 * bold, 0)
    .move(0.4 * bold, 0)
    .line(1.3 * bold, 0);
}

function drawFoe(frame: Frame, foe: Foe): void {
  const shown = visibility(frame, foe.s);
  if (shown === 0) return;
  const time = frame.time + 1.7 * foe.id;
  const alarm = alarmOf(frame, foe);
  const hurt = hurtFlash(frame, foe.hurtAt);
  // Larger than life far off, where it is a target, and true to size by the time that it can touch the ship.
  const size = foe.size * shown * (1 + 0.35 * alarm) * distanceScale(frame, foe.s) ** 0.75;
  const { colour } = FOE_MODELS[foe.kind];
  penAt(frame, foe, 0.5 * size).glow(
    2.3 * size,
    alarm > 0 ? DANGER : colour,
    0.4 * distanceScale(frame, foe.s),
  );
  const pen = penAt(frame, foe)
    .phase(7 * time)
    .rim(0.7);
  const stretch = 1 + ANIMATIONS[archetypeOf(frame.state, foe)](pen, foe, time) + 0.3 * hurt;
  if (hurt > 0) pen.tint(WHITE, 0.8 * hurt);
  else pen.tint(DANGER, 0.55 * alarm);
  pen.size(size * stretch, size / stretch, size).draw(foe.kind);
  if (alarm > 0) drawWarning(frame, foe, alarm);
}

const nearest: Foe[] = [];

export function drawFoes(frame: Frame): void {
  for (const foe of nearestOf(frame.state.foes, MOST_FOES, nearest)) drawFoe(frame, foe);
}
