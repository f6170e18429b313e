// What is collected, flown through or fired.
import { smooth } from '../../../../../core/numbers.ts';
import { TURN } from '../../../../../core/trig.ts';
import type { Colour } from '../../../../../platform/browser/webgl/modelling.ts';
import { courseOf } from '../../../rules/course.ts';
import type { PickupId } from '../../../rules/enemies.ts';
import type { Gate, Glob, Pickup, Shot } from '../../../rules/state.ts';
import { DANGER, FRIEND, OVERDRIVE, SAFE, WHITE } from './colours.ts';
import { type Frame, fadeBehind, nearestOf, penAt, visibility } from './frame.ts';
import { MOST_ITEMS } from './models/index.ts';

export const PICKUP_COLOURS: Readonly<Record<PickupId, Colour>> = {
  coat: FRIEND,
  overdrive: OVERDRIVE,
  sample: 0x8aff8a,
};

export const GOLD = 0xffe27a;

function drawPickup(frame: Frame, { kind, s, x, y, id }: Pickup): void {
  const size = frame.state.setup.tuning.ship.pickupRadius * visibility(frame, s);
  const [colour, time] = [PICKUP_COLOURS[kind], frame.time + id];
  const pen = frame.pen.at(s + size, x, y).glow(2.2 * size, colour, 0.5);
  // A dark heart sets the emblem off from any wall.
  pen
    .size(1.25 * size)
    .tint(0x081020)
    .opacity(2)
    .draw('glow')
    .move(0, 0, size);
  pen.size(size).tint(colour, 0.6).opacity(0.7).draw('bubble');
  pen.roll(0.25 * Math.sin(2 * time)).yaw(kind === 'sample' ? 2.2 * time : 0.5 * Math.sin(2.5 * time));
  pen
    .size(0.78 * size)
    .tint(WHITE, 0)
    .draw(kind);
  for (let mote = 0; mote < 3; mote++) {
    frame.pen
      .at(s, x, y)
      .roll(1.6 * time + (TURN * mote) / 3)
      .move(1.3 * size, 0)
      .glow(0.3 * size, WHITE, 1.5);
  }
}

function drawGate(frame: Frame, { s, x, y, result }: Gate): void {
  const shown = visibility(frame, s);
  if (shown === 0) return;
  const radius = frame.state.setup.tuning.ship.gateRadius;
  const pen = frame.pen
    .at(s, x, y)
    .tint(result === 'missed' ? DANGER : GOLD, 0.2)
    .size(radius + 0.1);
  pen
    .girth(0.7)
    .opacity(0.5 * shown)
    .draw('halo');
  pen
    .tint(result === 'missed' ? DANGER : GOLD)
    .girth(0.18)
    .opacity(shown)
    .draw('hoop');
  pen
    .roll(0.8 * frame.time)
    .tint(WHITE, 0.7)
    .girth(0.16);
  for (let fin = 0; fin < 4; fin++) {
    pen
      .move(radius + 0.4, 0)
      .chevron(-0.42, 'streak')
      .move(-radius - 0.4, 0)
      .roll(TURN / 4);
  }
}

function drawCheckpoint(frame: Frame): void {
  const { checkpoints, world } = courseOf(frame.state.setup);
  const s = checkpoints[frame.state.checkpoint.index];
  if (s === undefined || visibility(frame, s) === 0) return;
  const section = world.section(s);
  const radius = world.freeRadius(section) + 1;
  const shown = visibility(frame, s) * smooth((s - frame.ship.s) / 6);
  const pen = frame.pen
    .at(s, 0, 0)
    .size(radius)
    .girth(0.8)
    .tint(SAFE, 0.2)
    .opacity(0.5 * shown)
    .draw('halo');
  pen.roll(0.3 * frame.time);
  for (let lamp = 0; lamp < 12; lamp++)
    pen
      .move(radius, 0)
      .glow(0.5, WHITE, 1.4 * shown)
      .move(-radius, 0)
      .roll(TURN / 12);
}

function drawShot(frame: Frame, shot: Shot): void {
  const { ship, setup } = frame.state;
  const isPellet = shot.kind === 'pellet';
  const size = setup.tuning.ship.shotRadius * (isPellet ? 0.6 : 1.7);
  const colour = isPellet
    ? ship.overdriveTicks > 0
      ? OVERDRIVE
      : FRIEND
    : shot.kind === 'blast'
      ? SAFE
      : GOLD;
  const pen = penAt(frame, shot)
    .size(size, size, isPellet ? 1.7 : 1.5 * size)
    .tint(colour, 0.35)
    .draw('orb');
  pen.glow((isPellet ? 3.6 : 2.6) * size, colour, 0.9);
  const flown = shot.s - frame.ship.s;
  for (let puff = 1; puff <= 3 && 2.5 * puff < flown; puff++) {
    pen.move(-0.03 * shot.vx, -0.03 * shot.vy, 2.2).glow((2.4 - 0.5 * puff) * size, colour, 0.5);
  }
}

function drawGlob(frame: Frame, glob: Glob): void {
  const size = frame.state.setup.tuning.habits.globRadius * fadeBehind(frame, glob.s);
  penAt(frame, glob, size).glow(3.6 * size, DANGER, 1);
  penAt(frame, glob)
    .roll(5 * frame.time + glob.id)
    .size(size)
    .rim(0.5)
    .draw('glob');
}

const pickups: Pickup[] = [];
const gates: Gate[] = [];
const globs: Glob[] = [];

export function drawItems(frame: Frame): void {
  const { state } = frame;
  for (const glob of nearestOf(state.globs, 2 * MOST_ITEMS, globs)) drawGlob(frame, glob);
  for (const shot of state.shots) drawShot(frame, shot);
  for (const pickup of nearestOf(state.pickups, MOST_ITEMS, pickups)) drawPickup(frame, pickup);
  for (const gate of nearestOf(state.gates, MOST_ITEMS, gates)) drawGate(frame, gate);
  drawCheckpoint(frame);
}
