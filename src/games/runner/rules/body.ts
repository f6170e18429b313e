import { FEET_ROW, HEAD_ROW } from './field.ts';
import type { Shape } from './obstacles.ts';
import type { Tuning } from './tuning.ts';

// One tick's input is a sum of these. They apply in this order.
export const STAND = 1;
export const JUMP = 2;
export const DUCK = 4;
export const FORFEIT = 8;

export interface Body {
  /** The row of the head when upright. */
  y: number;
  velocity: number;
  onGround: boolean;
  /** Ducks on the ground; in the air, ducks on landing. */
  wantsDuck: boolean;
  /** Ticks for which a jump pressed in the air is still remembered. */
  jumpBuffer: number;
}

export function standingBody(): Body {
  return { y: HEAD_ROW, velocity: 0, onGround: true, wantsDuck: false, jumpBuffer: 0 };
}

/** How long before a take-off its press may come: the buffer, and the landing tick itself. */
export function jumpMemory(tuning: Tuning): number {
  return tuning.jumpBufferTicks + 1;
}

export function takeInput(body: Body, input: number, tuning: Tuning): void {
  if (input & STAND) body.wantsDuck = false;
  if (input & JUMP) body.jumpBuffer = jumpMemory(tuning) + 1;
  if (body.jumpBuffer > 0) {
    body.jumpBuffer--;
    if (body.onGround) takeOff(body, tuning);
  }
  if (input & DUCK) body.wantsDuck = true;
}

function takeOff(body: Body, tuning: Tuning): void {
  body.velocity = tuning.jumpImpulse;
  body.onGround = false;
  body.wantsDuck = false;
  body.jumpBuffer = 0;
}

export function fall(body: Body, tuning: Tuning): void {
  if (body.onGround) return;
  body.velocity += tuning.gravity;
  body.y += body.velocity;
  if (body.y >= HEAD_ROW) {
    body.y = HEAD_ROW;
    body.velocity = 0;
    body.onGround = true;
  }
}

export function isDucking(body: Body): boolean {
  return body.onGround && body.wantsDuck;
}

export function topRow(body: Body): number {
  return isDucking(body) ? FEET_ROW : Math.round(body.y);
}

export function bottomRow(body: Body): number {
  return Math.round(body.y) + 1;
}

export function sharesRow(body: Body, shape: Shape): boolean {
  return topRow(body) <= shape.bottom && bottomRow(body) >= shape.top;
}
