// One flight in real time: the start, pauses, fixed ticks, and the record of its inputs.
import { clamp } from '../../../core/numbers.ts';
import { fitsReplay, inputReader, makeReplay, type Replay, type TimedInput } from '../../../core/replay.ts';
import { FULL_PACE } from '../../../progress/challenge.ts';
import { isStuck } from '../rules/autopilot/fly.ts';
import { makePilot, type Pilot } from '../rules/autopilot/pilot.ts';
import { HANDS_OFF, packControls } from '../rules/controls.ts';
import { type Outcome, TRACT_RULES } from '../rules/run.ts';
import type { Cue, State } from '../rules/state.ts';
import { TICK } from '../rules/time.ts';
import type { Order } from './order.ts';

const TICK_MS = 1000 * TICK;
/** A stall is never made up for by more than this, so it never kills. */
export const LONGEST_FRAME_MS = 100;
/** Time that is summed in different steps rounds differently; this keeps a tick from falling short by that. */
const ROUNDING_MS = 1e-6;
const QUIT = packControls({ x: 0, y: 0, quit: true });

function pilotOf({ pilot }: Order, player: Pilot): Pilot {
  if (pilot === 'player') return player;
  if (pilot === 'autopilot') {
    const autopilot = makePilot();
    return (state) => (isStuck(state) ? QUIT : autopilot(state));
  }
  const inputAt = inputReader(pilot.inputs);
  return ({ tick }) => inputAt(tick + 1);
}

export class Flight {
  readonly order: Order;
  readonly state: State;
  phase: 'ready' | 'flying' | 'paused' | 'over' = 'ready';
  outcome: Outcome | undefined;
  /** The slowest game speed that any of it was flown at. */
  slowestPace = FULL_PACE;
  /** The tick of the last cue of each kind. */
  readonly cuedAt: Partial<Record<Cue['kind'], number>> = {};
  private readonly pilot: Pilot;
  private readonly inputs: TimedInput[] = [];
  private cues: Cue[] = [];
  private clockMs = 0;
  private carryMs = 0;

  constructor(order: Order, player: Pilot) {
    this.order = order;
    this.state = TRACT_RULES.start(order.setup);
    this.pilot = pilotOf(order, player);
  }

  /** How far behind the state the picture should be, in ticks. */
  get lag(): number {
    return this.state.tick === 0 || this.outcome ? 0 : clamp(1 - this.carryMs / TICK_MS, 0, 1);
  }

  fly(nowMs: number): void {
    if (this.outcome) return;
    this.phase = 'flying';
    this.clockMs = nowMs;
  }

  pause(): void {
    if (this.phase === 'flying') this.phase = 'paused';
  }

  quit(): void {
    if (!this.outcome) this.step(QUIT);
  }

  /** Called for each frame, and before each press, so that a press falls on its tick at any refresh rate. */
  advance(nowMs: number, pace: number): void {
    if (this.phase !== 'flying' || nowMs <= this.clockMs) return;
    this.carryMs += (Math.min(nowMs - this.clockMs, LONGEST_FRAME_MS) * pace) / FULL_PACE;
    this.clockMs = nowMs;
    this.slowestPace = Math.min(this.slowestPace, pace);
    for (; this.carryMs >= TICK_MS - ROUNDING_MS && !this.outcome; this.carryMs -= TICK_MS) {
      this.step(this.pilot(this.state));
    }
  }

  /** The cues since this was last called. */
  takeCues(): readonly Cue[] {
    const { cues } = this;
    this.cues = [];
    return cues;
  }

  get fitsReplay(): boolean {
    return fitsReplay(this.state.tick, this.inputs);
  }

  replay(): Replay {
    return makeReplay(TRACT_RULES, this.order.setup, this.inputs, this.state.tick);
  }

  private step(wanted: number): void {
    const { state, inputs } = this;
    const input = wanted === (inputs.at(-1)?.[1] ?? HANDS_OFF) ? 0 : wanted;
    TRACT_RULES.step(state, input);
    if (input !== 0) inputs.push([state.tick, input]);
    for (const { kind } of state.cues) this.cuedAt[kind] = state.tick;
    this.cues.push(...state.cues);
    this.outcome = TRACT_RULES.outcome(state);
    if (this.outcome) this.phase = 'over';
  }
}
