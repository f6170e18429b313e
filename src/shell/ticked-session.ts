// The session of a game that is played in fixed ticks, and recorded as a replay.
import type { TimedInput } from '../core/inputs.ts';
import { enter, runTicks } from '../core/loop.ts';
import { clamp } from '../core/numbers.ts';
import { fitsReplay, makeReplay, type Replay, type Rules } from '../core/replay.ts';
import { FULL_PACE } from '../progress/challenge.ts';
import { chosen, type Setting } from '../progress/settings.ts';
import type { Host } from './host.ts';
import { Session } from './session.ts';

export interface TickedGame<Setup, State, Outcome> {
  readonly rules: Rules<Setup, State, Outcome>;
  readonly tickMs: number;
  /** Its game speed, in percent. */
  readonly pace: Setting<number>;
  /** How long the last moment stays in view before the result covers it. */
  resultDelayMs(outcome: Outcome): number;
}

/** A game gives `nextInput` and `report`, and a `forfeit` that steps with its input for giving up. */
export abstract class TickedSession<Setup, State, Outcome> extends Session {
  readonly state: State;
  outcome: Outcome | undefined;
  /** The slowest game speed that any of it was played at. */
  slowestPace = FULL_PACE;
  protected readonly inputs: TimedInput[] = [];
  protected ticks = 0;
  private readonly game: TickedGame<Setup, State, Outcome>;
  private readonly setup: Setup;
  private overMs = 0;

  constructor(host: Host, game: TickedGame<Setup, State, Outcome>, setup: Setup) {
    super(host);
    this.game = game;
    this.setup = setup;
    this.state = game.rules.start(setup);
  }

  /** What the coming tick takes: 0 for nothing. */
  protected abstract nextInput(): number;

  /** How far behind the state the picture should be, in ticks. */
  get lag(): number {
    return this.ticks === 0 || this.outcome ? 0 : clamp(1 - this.loop.carryMs / this.game.tickMs, 0, 1);
  }

  override get showsResult(): boolean {
    return this.outcome !== undefined && this.overMs >= this.game.resultDelayMs(this.outcome);
  }

  get fitsReplay(): boolean {
    return fitsReplay(this.ticks, this.inputs);
  }

  replay(): Replay<Setup, Outcome> {
    return makeReplay(this.game.rules, this.setup, this.inputs, this.ticks);
  }

  protected override pass(elapsedMs: number): void {
    if (this.outcome) this.overMs += elapsedMs;
    const pace = chosen(this.host.profile, this.game.pace).value;
    if (
      runTicks(this.loop, (elapsedMs * pace) / FULL_PACE, this.game.tickMs, () => this.step(this.nextInput()))
    )
      this.slowestPace = Math.min(this.slowestPace, pace);
  }

  protected step(input: number): void {
    const { rules } = this.game;
    rules.step(this.state, input);
    this.ticks++;
    if (input !== 0) this.inputs.push([this.ticks, input]);
    this.outcome = rules.outcome(this.state);
    if (this.outcome) enter(this.loop, 'over');
  }
}
