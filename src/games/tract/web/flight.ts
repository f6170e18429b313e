// Tract's session: one flight, the record of its inputs, and what it earns.
import { enter, runTicks } from '../../../core/loop.ts';
import { clamp } from '../../../core/numbers.ts';
import { fitsReplay, inputReader, makeReplay, type Replay, type TimedInput } from '../../../core/replay.ts';
import * as say from '../../../messages/compiled/tract-cards.ts';
import { FULL_PACE, type GameReport } from '../../../progress/challenge.ts';
import { chosen } from '../../../progress/settings.ts';
import type { Host } from '../../../shell/host.ts';
import type { News } from '../../../shell/news.ts';
import { Session } from '../../../shell/session.ts';
import { levelRecord, withClear } from '../progress.ts';
import { isStuck } from '../rules/autopilot/fly.ts';
import { makePilot, type Pilot } from '../rules/autopilot/pilot.ts';
import { HANDS_OFF, packControls } from '../rules/controls.ts';
import { GAME_ID } from '../rules/identity.ts';
import { type Outcome, TRACT_RULES } from '../rules/run.ts';
import type { Cue, State } from '../rules/state.ts';
import { TICK } from '../rules/time.ts';
import { AUTO_FIRE, INVERT, PACE } from '../settings.ts';
import { counts, type FlightPlan } from './flight-plan.ts';
import type { Hands } from './input/hands.ts';

const TICK_MS = 1000 * TICK;
/** After a clear, the picture stays this long before the result covers it. */
const RESULT_DELAY_MS = 900;
const QUIT = packControls({ x: 0, y: 0, quit: true });

function pilotOf({ pilot }: FlightPlan, host: Host, hands: Hands): Pilot {
  if (pilot === 'player') {
    return (state) => {
      const autoFire = chosen(host.profile, AUTO_FIRE).value;
      const isAutomatic = autoFire === 'touch' ? hands.device === 'touch' : autoFire;
      return hands.input(state, chosen(host.profile, INVERT).value, isAutomatic);
    };
  }
  if (pilot === 'autopilot') {
    const autopilot = makePilot();
    return (state) => (isStuck(state) ? QUIT : autopilot(state));
  }
  const inputAt = inputReader(pilot.inputs);
  return ({ tick }) => inputAt(tick + 1);
}

export class Flight extends Session {
  readonly plan: FlightPlan;
  readonly state: State;
  outcome: Outcome | undefined;
  /** The slowest game speed that any of it was flown at. */
  slowestPace = FULL_PACE;
  /** The tick of the last cue of each kind. */
  readonly cuedAt: Partial<Record<Cue['kind'], number>> = {};
  private readonly hands: Hands;
  private readonly pilot: Pilot;
  private readonly inputs: TimedInput[] = [];
  private cues: Cue[] = [];
  private overMs = 0;

  constructor(host: Host, plan: FlightPlan, hands: Hands) {
    super(host);
    this.plan = plan;
    this.hands = hands;
    this.state = TRACT_RULES.start(plan.setup);
    this.pilot = pilotOf(plan, host, hands);
  }

  /** How far behind the state the picture should be, in ticks. */
  get lag(): number {
    return this.state.tick === 0 || this.outcome ? 0 : clamp(1 - this.loop.carryMs / TICK_MS, 0, 1);
  }

  override get isAtStake(): boolean {
    return this.isUnderWay && this.plan.pilot === 'player';
  }

  get isSteered(): boolean {
    return this.isInMotion && this.isAtStake;
  }

  override get showsResult(): boolean {
    return this.outcome?.result === 'cleared' ? this.overMs >= RESULT_DELAY_MS : this.phase === 'over';
  }

  get report(): GameReport | undefined {
    if (!counts(this.host.profile, this.plan)) return undefined;
    const { outcome, state, plan, slowestPace: pace } = this;
    const ending =
      outcome?.result === 'cleared'
        ? ({ result: 'win', score: outcome.score } as const)
        : ({ result: 'forfeit', score: 0 } as const);
    return { gameType: GAME_ID, mode: plan.setup.tier, ...ending, playedMs: state.tick * TICK_MS, pace };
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
    return makeReplay(TRACT_RULES, this.plan.setup, this.inputs, this.state.tick);
  }

  protected forfeit(): void {
    this.step(QUIT);
  }

  protected override phaseChanged(): void {
    this.hands.letGo();
  }

  protected override pass(elapsedMs: number): void {
    if (this.outcome) this.overMs += elapsedMs;
    const pace = chosen(this.host.profile, PACE).value;
    if (runTicks(this.loop, (elapsedMs * pace) / FULL_PACE, TICK_MS, () => this.step(this.pilot(this.state))))
      this.slowestPace = Math.min(this.slowestPace, pace);
  }

  protected override keepResult(): News[] {
    const { host, outcome, slowestPace } = this;
    const { level, tier } = this.plan.setup;
    if (outcome?.result !== 'cleared') return [];
    const old = levelRecord(host.profile, level, tier);
    void host.change((profile) => withClear(profile, level, tier, outcome, slowestPace));
    return [
      old && outcome.score > old.score.value && say.bestScore,
      old && outcome.ticks * TICK < old.seconds.value && say.bestTime,
    ].flatMap((text): News[] => (text ? [{ tone: 'honour', text }] : []));
  }

  private step(wanted: number): void {
    const { state, inputs } = this;
    const input = wanted === (inputs.at(-1)?.[1] ?? HANDS_OFF) ? 0 : wanted;
    TRACT_RULES.step(state, input);
    if (input !== 0) inputs.push([state.tick, input]);
    for (const { kind } of state.cues) this.cuedAt[kind] = state.tick;
    this.cues.push(...state.cues);
    this.outcome = TRACT_RULES.outcome(state);
    if (this.outcome) enter(this.loop, 'over');
  }
}
