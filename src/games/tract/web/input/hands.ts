// Every kind of control comes together here, as one tick's input.
import { packControls } from '../../rules/controls.ts';
import { courseOf } from '../../rules/course.ts';
import type { State } from '../../rules/state.ts';
import type { Move } from '../controls.ts';

export type Device = 'keys' | 'mouse' | 'touch' | 'pad';

export interface Lane {
  readonly x: number;
  readonly y: number;
}

/** Following a pointer: full stick for a lane this far off, less what the ship's speed will carry it anyway. */
const FULL_TILT_AT = 1.4;
const COASTING_SECONDS = 0.08;
/** Taps beyond these, within one tick, are a bouncing switch. */
const MOST_TAPS = 2;

/** A pointer past the wall means "as far as is safe", not "into the wall". */
function withinTube({ ship, setup }: State, { x, y }: Lane): Lane {
  const { world } = courseOf(setup);
  const room = Math.max(0, world.safeRho(world.section(ship.s), x, y));
  const share = Math.min(1, room / (Math.hypot(x, y) || 1));
  return { x: x * share, y: y * share };
}

function stickToward({ ship }: State, goal: Lane): Lane {
  const x = (goal.x - ship.x - ship.vx * COASTING_SECONDS) / FULL_TILT_AT;
  const y = (goal.y - ship.y - ship.vy * COASTING_SECONDS) / FULL_TILT_AT;
  const scale = Math.max(1, Math.hypot(x, y));
  return { x: x / scale, y: y / scale };
}

export class Hands {
  /** What steered last. Hints name its controls. */
  device: Device;
  /** A gamepad's stick, while it is off centre. */
  stick: Lane | undefined;
  /** Where the mouse or a finger wants the ship. */
  goal: Lane | undefined;
  private readonly held = new Set<Move>();
  /** What the last tick was told is down, and the presses that no tick has had yet. */
  private readonly told = new Set<Move>();
  private readonly taps = new Map<Move, number>();

  constructor(device: Device) {
    this.device = device;
  }

  use(device: Device): void {
    if (device !== this.device) this.goal = undefined;
    this.device = device;
  }

  press(move: Move): void {
    if (!this.held.has(move)) this.taps.set(move, Math.min(MOST_TAPS, (this.taps.get(move) ?? 0) + 1));
    this.held.add(move);
  }

  release(move: Move): void {
    this.held.delete(move);
  }

  letGo(): void {
    this.held.clear();
    this.taps.clear();
    this.goal = undefined;
  }

  /** Call it once a tick. */
  input(state: State, isInverted: boolean, autoFire: boolean): number {
    const keyed = {
      x: Number(this.isDown('right')) - Number(this.isDown('left')),
      y: Number(this.isDown('up')) - Number(this.isDown('down')),
    };
    const { x, y } = this.stick ?? keyed;
    this.goal &&= withinTube(state, this.goal);
    return packControls({
      ...(this.goal ? stickToward(state, this.goal) : { x, y: isInverted ? -y : y }),
      fire: this.isDown('fire'),
      roll: this.isDown('roll'),
      boost: this.isDown('boost'),
      brake: this.isDown('brake'),
      autoFire,
    });
  }

  /** Each press is down for at least one tick, and up for one before it. */
  private isDown(move: Move): boolean {
    const taps = this.taps.get(move) ?? 0;
    const isDown = taps > 0 ? !this.told.has(move) : this.held.has(move);
    if (isDown && taps > 0) this.taps.set(move, taps - 1);
    if (isDown) this.told.add(move);
    else this.told.delete(move);
    return isDown;
  }
}
