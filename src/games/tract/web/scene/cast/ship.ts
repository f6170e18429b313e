// The ship, what it wears and trails, and its sights.

import { Ray } from 'three';
import { clamp, fraction, smooth } from '../../../../../core/numbers.ts';
import { TURN } from '../../../../../core/trig.ts';
import { blend } from '../../../../../platform/browser/webgl/modelling.ts';
import { BOSS_ID, isFighting, type State, type Target } from '../../../rules/state.ts';
import { TICK } from '../../../rules/time.ts';
import { FRIEND, OVERDRIVE, SAFE, WARNING, WHITE } from './colours.ts';
import { distanceScale, type Frame, penAt, visibility } from './frame.ts';
import type { TubePen } from './tube-pen.ts';

const SIDES = [-1, 1];
const SCORCHED = 0x401820;
const GHOST = { colour: 0xbfe9ff, opacity: 0.4 };
const NEAR_SIGHT = 13;
const FAR_SIGHT = 32;
/** Distances from the camera's line of sight to the aim, in hull radii, where the ship's fade starts and ends. */
const FADE = { from: 2.2, to: 1.3 };
const sightLine = new Ray();

/** The camera cannot rise through the wall to see over a ship at the ceiling, so that ship is seen through. */
function solidityOf(frame: Frame): number {
  const { ship, setup } = frame.state;
  sightLine.origin.copy(frame.eye);
  sightLine.lookAt(penAt(frame, ship, (NEAR_SIGHT + FAR_SIGHT) / 2).position);
  const miss = sightLine.distanceToPoint(penAt(frame, ship).position) / setup.tuning.flight.hullRadius;
  return smooth((miss - FADE.to) / (FADE.from - FADE.to));
}

/** Leaves the pen at the ship, leaning as it does. */
function poseShip(frame: Frame): TubePen {
  const { ship, setup } = frame.state;
  const { steerSpeed, rollTicks } = setup.tuning.flight;
  const [right, up] = [ship.vx / steerSpeed, ship.vy / steerSpeed];
  const rolled = ship.rollTicks > 0 ? 1 - (ship.rollTicks + frame.behind / TICK) / rollTicks : 0;
  const barrel = ship.rollSide * TURN * (1 - (1 - rolled) ** 2);
  const rocking = frame.isStill ? 0 : 0.04 * Math.sin(2.1 * frame.time);
  return penAt(frame, ship)
    .yaw(-0.4 * right)
    .pitch(0.14 + 0.35 * up)
    .roll(rocking - 0.7 * right - barrel);
}

function drawWake(frame: Frame, solidity: number): void {
  const { ship, setup } = frame.state;
  const { boostSpeed, brakeSpeed, hullRadius } = setup.tuning.flight;
  const thrust = clamp((ship.vs - brakeSpeed) / (boostSpeed - brakeSpeed), 0, 1) ** 2;
  const colour = ship.overdriveTicks > 0 ? OVERDRIVE : (frame.paint?.[1] ?? FRIEND);
  poseShip(frame)
    .move(0, 0, 1.25 * hullRadius)
    .glow(0.4 + 0.3 * thrust, colour, 0.5 * solidity);
  for (const side of SIDES) {
    const pen = poseShip(frame).move(0.86 * side * hullRadius, -0.1, 0.8 * hullRadius);
    pen
      .glow(0.3 + 0.25 * thrust, colour, 1)
      .yaw(-TURN / 4)
      .pitch(TURN / 4);
    const length = 0.4 + 1.2 * thrust;
    pen
      .move(0.6 * length, 0)
      .size(length, 0.16 + 0.1 * thrust)
      .opacity(1.5)
      .draw('glow');
  }
  for (let bubble = 0; bubble < 7; bubble++) {
    const age = fraction(1.5 * frame.time + bubble / 7);
    const pen = penAt(frame, ship, -hullRadius - age * (1.2 + 2.2 * thrust));
    pen.move(
      age * (0.4 * Math.sin(5 * bubble) - 0.07 * ship.vx),
      age * (0.3 * Math.cos(3 * bubble) - 0.07 * ship.vy) - 0.2,
    );
    pen
      .size(0.05 + 0.11 * age)
      .tint(colour, 0.5)
      .opacity(1.6 * (1 - age) * solidity)
      .draw('bead');
  }
}

function drawShields(frame: Frame): void {
  const { ship, setup } = frame.state;
  const { hullRadius, rollTicks } = setup.tuning.flight;
  const coat = ship.coat / setup.tuning.ship.coat;
  if (coat > 0) {
    const pen = poseShip(frame)
      .move(0, 0.1, 0)
      .size(1.2 * hullRadius, hullRadius * (0.85 + 0.1 * coat), 1.4 * hullRadius);
    pen
      .tint(FRIEND)
      .opacity(0.12 + 0.38 * coat)
      .draw('bubble');
  }
  if (ship.safeTicks > 0) {
    // A ring that shrinks as the ship's invulnerability runs out. Blinking would flash.
    const left = ship.safeTicks / setup.tuning.ship.safeTicks;
    const pen = penAt(frame, ship)
      .size(hullRadius * (1.3 + 0.7 * left))
      .girth(0.1);
    pen
      .tint(WHITE, 0.4)
      .opacity(0.7 * smooth(4 * left))
      .draw('halo');
  }
  if (ship.rollTicks === 0) return;
  const swell = Math.sin((Math.PI * ship.rollTicks) / (rollTicks + 1)) ** 0.5;
  penAt(frame, ship)
    .size(2.1 * swell)
    .girth(0.4)
    .tint(SAFE, 0.2)
    .opacity(0.6 * swell)
    .draw('halo');
  for (let blade = 0; blade < 6; blade++) {
    const pen = poseShip(frame)
      .roll((TURN * blade) / 6)
      .move(1.9 * swell, -0.7);
    pen.girth(0.1).tint(WHITE, 0.3).opacity(swell).line(0, 1.4, 'streak');
  }
}

/** Keeps the ship easy to find when it has faded, or has a boss behind it. */
function drawOutline(frame: Frame, solidity: number): void {
  const { ship, setup } = frame.state;
  const opacity = isFighting(frame.state) ? 1 : 1 - solidity;
  if (opacity === 0) return;
  const radius = 1.3 * setup.tuning.flight.hullRadius;
  penAt(frame, ship).size(radius).girth(0.1).tint(WHITE).opacity(opacity).draw('ring');
}

const chargeOf = ({ ship, setup }: State) => smooth(ship.heldTicks / setup.tuning.ship.chargeTicks);

export function drawShip(frame: Frame): void {
  const { ship, setup } = frame.state;
  if (ship.wreckTicks > 0) return;
  const { hullRadius } = setup.tuning.flight;
  const solidity = solidityOf(frame);
  const pen = poseShip(frame).size(hullRadius).rim(0.25).opacity(solidity);
  const scorch = 0.55 * (1 - ship.hull / setup.tuning.ship.hull);
  if (ship.overdriveTicks > 0) pen.tint(OVERDRIVE, 0.35).rim(0.9);
  else if (frame.paint) pen.tint(blend(frame.paint[0], SCORCHED, scorch), 0.7).rim(0.7);
  else pen.tint(SCORCHED, scorch);
  pen
    .draw('ship')
    .move(0, 0, 1.1 * hullRadius)
    .roll(14 * frame.time)
    .draw('screw');
  if (ship.overdriveTicks > 0)
    penAt(frame, ship, 1).glow(2.6, OVERDRIVE, 0.7 * solidity * smooth(ship.overdriveTicks / 90));
  drawWake(frame, solidity);
  drawShields(frame);
  drawOutline(frame, solidity);
  const charge = chargeOf(frame.state);
  if (charge < 0.1) return;
  const colour = charge < 1 ? FRIEND : SAFE;
  const ball = penAt(frame, ship, 2.2 * hullRadius)
    .size(0.36 * charge * solidity)
    .tint(colour, 0.5)
    .draw('orb');
  ball.glow(1.3 * charge, colour, 0.9 * solidity);
  ball
    .size(0.7 + 1.6 * (1 - charge))
    .girth(0.08)
    .opacity(charge)
    .draw('halo');
}

export function drawGhost(frame: Frame): void {
  const { ghost } = frame;
  if (!ghost || ghost.result || ghost.ship.wreckTicks > 0 || ghost.tick === 0) return;
  const opacity = GHOST.opacity * visibility(frame, ghost.ship.s);
  if (opacity > 0)
    poseShip({ ...frame, state: ghost })
      .size(ghost.setup.tuning.flight.hullRadius)
      .tint(GHOST.colour)
      .opacity(opacity)
      .draw('ship');
}

const targetOf = ({ foes, boss }: State, id: number | null): Target | null | undefined =>
  id === BOSS_ID ? boss : foes.find((foe) => foe.id === id);

/** Corners that point outward make a bracket, and inward a crosshair. */
export function drawCorners(pen: TubePen, radius: number, length: number): void {
  for (let corner = 0; corner < 4; corner++)
    pen
      .move(radius, 0)
      .chevron(length)
      .move(-radius, 0)
      .roll(TURN / 4);
}

export function drawSights(frame: Frame): void {
  const { ship } = frame.state;
  if (ship.wreckTicks > 0) return;
  const isSighted = ship.sighted !== null;
  const colour = isSighted ? WARNING : blend(WHITE, SAFE, 0.5);
  const near = penAt(frame, ship, NEAR_SIGHT)
    .girth(0.09)
    .tint(colour)
    .opacity(isSighted ? 0.95 : 0.7);
  if (isSighted) drawCorners(near.roll(TURN / 8), 0.95, -0.36);
  else near.size(1).draw('ring');
  const far = penAt(frame, ship, FAR_SIGHT).girth(0.15).tint(colour).opacity(0.85);
  if (isSighted) drawCorners(far, 1, 0.38);
  else far.size(0.5).draw('ring');
  const target = ship.lock === null ? undefined : targetOf(frame.state, ship.lock);
  if (!target) return;
  const bold = distanceScale(frame, target.s);
  const bracket = penAt(frame, target)
    .girth(0.14 * bold)
    .tint(SAFE);
  drawCorners(
    bracket.roll(frame.isStill ? TURN / 8 : 2 * frame.time),
    1.4 * target.size + 1.3 * bold,
    0.8 * bold,
  );
}
