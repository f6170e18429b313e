// How the runner moves, and what it runs into.
import { lerp } from '../../../core/numbers.ts';
import { frontOf, LANE_WIDTH, OBSTACLE_WIDTH, type Obstacle, SHAPES, topOf } from './obstacles.ts';
import type { Tuning } from './tuning.ts';

export const MOVES = ['left', 'right', 'jump', 'slide'] as const;
export type Move = (typeof MOVES)[number];

/** A tick's input, as a replay stores it. */
export const INPUTS = { none: 0, left: 1, right: 2, jump: 3, slide: 4, giveUp: 5 } as const;

export const BODY = { halfWidth: 0.3, halfDepth: 0.25, height: 1.6, slideHeight: 0.8 } as const;

/** A ledge this high is stepped onto, and a pit is fatal from this deep. */
const STEP_HEIGHT = 0.3;
/** From an obstacle's middle to that of a runner who just touches its side. */
const SIDE_REACH = OBSTACLE_WIDTH / 2 + BODY.halfWidth;
/** Further from its middle than this, only a shoulder catches an obstacle's corner. */
const CORNER = 0.7;

export interface Body {
  /** The lane that it is in, or is changing to. */
  lane: number;
  x: number;
  shiftFrom: number;
  shiftTicks: number;
  /** A lane change that waits for the one under way: -1, 0 or 1. */
  queued: number;
  y: number;
  rise: number;
  isGrounded: boolean;
  coyoteTicks: number;
  jumpBufferTicks: number;
  slideTicks: number;
}

export interface Contact {
  readonly obstacle: Obstacle;
  /** Against its side or a corner, which the runner survives once. */
  readonly isClip: boolean;
}

export const standingBody = (lane: number, y = 0): Body => ({
  lane,
  x: lane * LANE_WIDTH,
  shiftFrom: 0,
  shiftTicks: 0,
  queued: 0,
  y,
  rise: 0,
  isGrounded: true,
  coyoteTicks: 0,
  jumpBufferTicks: 0,
  slideTicks: 0,
});

/** Upright, on its feet and in the middle of a lane, with no move under way or waiting. */
export const isSteady = (body: Body): boolean =>
  body.isGrounded && body.shiftTicks + body.slideTicks + body.jumpBufferTicks === 0 && body.queued === 0;

export const heightOf = (body: Body): number => (body.slideTicks > 0 ? BODY.slideHeight : BODY.height);

function shiftTo(body: Body, lane: number, tuning: Tuning): void {
  body.lane = lane;
  body.shiftFrom = body.x;
  body.shiftTicks = tuning.shiftTicks;
}

export function steer(body: Body, input: number, tuning: Tuning): void {
  const pressed = input === INPUTS.left ? -1 : input === INPUTS.right ? 1 : 0;
  if (body.shiftTicks > 0) body.queued ||= pressed;
  else {
    const lane = body.lane + (body.queued || pressed);
    body.queued = body.queued === 0 ? 0 : pressed;
    if (lane === body.lane || Math.abs(lane) > 1) return;
    shiftTo(body, lane, tuning);
  }
  // It eases out, so most of the move shows in its first frames.
  const left = --body.shiftTicks / tuning.shiftTicks;
  body.x = lerp(body.lane * LANE_WIDTH, body.shiftFrom, left * left);
}

export function launch(body: Body, tuning: Tuning): void {
  body.rise = tuning.jumpSpeed;
  body.isGrounded = false;
  body.coyoteTicks = 0;
  body.jumpBufferTicks = 0;
  body.slideTicks = 0;
}

function jumpOrSlide(body: Body, input: number, tuning: Tuning): void {
  if (body.slideTicks > 0) body.slideTicks--;
  const canJump = body.isGrounded || body.coyoteTicks > 0;
  body.coyoteTicks = body.isGrounded ? tuning.coyoteTicks : Math.max(0, body.coyoteTicks - 1);
  if (input === INPUTS.slide) {
    body.slideTicks = tuning.slideTicks;
    body.jumpBufferTicks = 0;
    if (!body.isGrounded) body.rise = -tuning.diveSpeed;
  } else if (canJump && (input === INPUTS.jump || body.jumpBufferTicks > 0)) launch(body, tuning);
  else if (input === INPUTS.jump) body.jumpBufferTicks = tuning.jumpBufferTicks;
  else if (body.jumpBufferTicks > 0) body.jumpBufferTicks--;
}

/** Whether the runner is level with it at any moment of a stride, however long. */
export const isLevelWith = (obstacle: Obstacle, from: number, to: number): boolean =>
  frontOf(obstacle, to) - to < BODY.halfDepth &&
  frontOf(obstacle, from) + obstacle.length - from > -BODY.halfDepth;

/** A toe or a heel on the edge is enough to stand on. */
const isOver = (pit: Obstacle, body: Body, distance: number) =>
  Math.abs(body.x - pit.lane * LANE_WIDTH) <= LANE_WIDTH / 2 &&
  distance - BODY.halfDepth > pit.z &&
  distance + BODY.halfDepth < pit.z + pit.length;

function land(body: Body, floor: number): void {
  body.isGrounded = body.y <= floor && body.rise <= 0;
  body.y = Math.max(body.y, floor);
  if (body.isGrounded) body.rise = 0;
}

/** Moves the body for one tick, which ends at `distance`, among the obstacles that it is level with. */
export function moveBody(
  body: Body,
  input: number,
  distance: number,
  level: readonly Obstacle[],
  tuning: Tuning,
): Contact | undefined {
  const { x: lastX, y: lastY } = body;
  steer(body, input, tuning);
  jumpOrSlide(body, input, tuning);
  body.rise -= tuning.gravity;
  body.y += body.rise;

  let floor = 0;
  let pit: Obstacle | undefined;
  let contact: Contact | undefined;
  for (const obstacle of level) {
    const middle = obstacle.lane * LANE_WIDTH;
    const offset = Math.abs(body.x - middle);
    if (obstacle.kind === 'pit' && isOver(obstacle, body, distance)) pit = obstacle;
    if (obstacle.kind === 'pit' || offset >= SIDE_REACH) continue;
    const { bottom, isSolid } = SHAPES[obstacle.kind];
    const top = topOf(obstacle, distance + BODY.halfDepth - obstacle.z);
    if (isSolid && lastY + STEP_HEIGHT >= top) floor = Math.max(floor, top);
    else if (body.y < top && body.y + heightOf(body) > bottom) {
      contact = { obstacle, isClip: offset >= CORNER || Math.abs(lastX - middle) >= SIDE_REACH };
    }
  }
  land(body, pit && floor === 0 ? Number.NEGATIVE_INFINITY : floor);
  return pit && body.y < -STEP_HEIGHT ? { obstacle: pit, isClip: false } : contact;
}

/** Throws the body clear of what it clipped, into the next lane on its own side. */
export function bounceOff(body: Body, { lane }: Obstacle, tuning: Tuning): void {
  const side = Math.sign(body.x - lane * LANE_WIDTH);
  body.x = lane * LANE_WIDTH + side * SIDE_REACH;
  body.queued = 0;
  shiftTo(body, lane + side, tuning);
}
