// Tract's session: one flight, and what it earns.

import { dailySeed } from '../../../core/daily.ts';
import { sameData } from '../../../core/hash.ts';
import { inputReader } from '../../../core/inputs.ts';
import type { Replay } from '../../../core/replay.ts';
import * as say from '../../../messages/compiled/tract-cards.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import type { GameReport } from '../../../progress/challenge.ts';
import { chosen } from '../../../progress/settings.ts';
import type { Host } from '../../../shell/host.ts';
import type { Rival } from '../../../shell/leaderboard/game.ts';
import { raceNews } from '../../../shell/leaderboard/rivalry.ts';
import type { News } from '../../../shell/news.ts';
import { type TickedGame, TickedSession } from '../../../shell/ticked-session.ts';
import { flightTally, levelRecord, withClear } from '../progress.ts';
import { isStuck } from '../rules/autopilot/fly.ts';
import { makePilot, type Pilot } from '../rules/autopilot/pilot.ts';
import { HANDS_OFF, QUIT } from '../rules/controls.ts';
import { GAME_ID } from '../rules/identity.ts';
import { type Outcome, TRACT_RULES } from '../rules/run.ts';
import type { Setup } from '../rules/setup.ts';
import type { Cue, State } from '../rules/state.ts';
import { TICK, TICK_MS } from '../rules/time.ts';
import { AUTO_FIRE, INVERT, PACE } from '../settings.ts';
import { counts, type FlightPlan } from './flight-plan.ts';
import type { Hands } from './input/hands.ts';

const TRACT: TickedGame<Setup, State, Outcome> = {
  rules: TRACT_RULES,
  tickMs: TICK_MS,
  pace: PACE,
  resultDelayMs: ({ result }) => (result === 'cleared' ? 900 : 0),
};
/** Reading a stored replay takes more code than a first flight should wait for. */
const loadBestFlights = () => onDemand(import('../best-flights.ts'));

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

export class Flight extends TickedSession<Setup, State, Outcome> {
  readonly plan: FlightPlan;
  /** The tick of the last cue of each kind. */
  readonly cuedAt: Partial<Record<Cue['kind'], number>> = {};
  /** The best flight that is kept of this level, on any tier. It arrives once earlier ones are stored. */
  best: Replay<Setup> | undefined;
  /** A rival's flight, or that one, as far as this has got. */
  ghost: State | undefined;
  private ghostInput = inputReader([]);
  private readonly hands: Hands;
  private readonly pilot: Pilot;
  private cues: Cue[] = [];

  constructor(host: Host, plan: FlightPlan, hands: Hands) {
    super(host, TRACT, plan.setup);
    this.plan = plan;
    this.hands = hands;
    this.pilot = pilotOf(plan, host, hands);
    if (plan.rival) this.race(plan.rival.replay);
    else if (counts(host.profile, plan) && host.replays.names().some((name) => name.startsWith(GAME_ID)))
      void host.write(async () => {
        this.best = (await loadBestFlights()).bestFlight(host.replays, plan.setup.level);
        this.race(this.best);
      });
  }

  private race(raced: Rival<Setup>['replay'] | undefined): void {
    if (!raced || !sameData(raced.setup, this.plan.setup)) return;
    this.ghost = TRACT_RULES.start(this.plan.setup);
    this.ghostInput = inputReader(raced.inputs);
  }

  override get isAtStake(): boolean {
    return this.isUnderWay && this.plan.pilot === 'player';
  }

  get isSteered(): boolean {
    return this.isInMotion && this.isAtStake;
  }

  /** A level must be cleared. The daily tube scores however far it is flown. */
  get isScored(): boolean {
    return this.outcome?.result === 'cleared' || (this.plan.day !== undefined && this.state.tally.score > 0);
  }

  get report(): GameReport | undefined {
    if (!counts(this.host.profile, this.plan)) return undefined;
    const { outcome, state, plan, slowestPace: pace } = this;
    const isCleared = outcome?.result === 'cleared';
    return {
      gameType: GAME_ID,
      ...(plan.day ? { mode: 'daily', seed: dailySeed(plan.day) } : { mode: plan.setup.tier }),
      result: isCleared ? 'win' : 'forfeit',
      score: this.isScored ? state.tally.score : 0,
      playedMs: state.tick * TICK_MS,
      pace,
      ...flightTally(state.tally, plan.day !== undefined),
    };
  }

  /** The cues since this was last called. */
  takeCues(): readonly Cue[] {
    const { cues } = this;
    this.cues = [];
    return cues;
  }

  protected nextInput(): number {
    return this.pilot(this.state);
  }

  protected forfeit(): void {
    this.step(QUIT);
  }

  protected override phaseChanged(): void {
    this.hands.letGo();
  }

  protected override keepResult(): News[] {
    const { host, outcome, slowestPace } = this;
    const { level, tier } = this.plan.setup;
    if (!outcome || !this.isScored) return this.plan.day ? [{ tone: 'note', text: say.noPoints }] : [];
    if (this.fitsReplay)
      void host.write(async () => (await loadBestFlights()).keepFlight(host.replays, this.replay()));
    if (this.plan.day) return raceNews(this.plan.rival, outcome.score);
    const old = levelRecord(host.profile, level, tier);
    void host.change((profile) => withClear(profile, level, tier, outcome, slowestPace));
    return [
      old && outcome.score > old.score.value && say.bestScore,
      old && outcome.ticks * TICK < old.seconds.value && say.bestTime,
    ].flatMap((text): News[] => (text ? [{ tone: 'honour', text }] : []));
  }

  /** Controls hold until they change, so only a change is an input. */
  protected override step(wanted: number): void {
    const { state, inputs } = this;
    super.step(wanted === (inputs.at(-1)?.[1] ?? HANDS_OFF) ? 0 : wanted);
    for (const { kind } of state.cues) this.cuedAt[kind] = state.tick;
    this.cues.push(...state.cues);
    const { ghost } = this;
    while (ghost && !ghost.result && ghost.tick < state.tick)
      TRACT_RULES.step(ghost, this.ghostInput(ghost.tick + 1));
  }
}
