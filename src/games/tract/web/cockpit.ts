// What outlasts a flight on the play screen: the player's hands and the picture.

import type { Replay } from '../../../core/replay.ts';
import type { Host } from '../../../shell/host.ts';
import type { Setup } from '../rules/setup.ts';
import type { Move } from './controls.ts';
import { Flight } from './flight.ts';
import { type FlightPlan, replayPlan } from './flight-plan.ts';
import { type Device, Hands } from './input/hands.ts';

function firstDevice(): Device {
  if (document.documentElement.classList.contains('by-gamepad')) return 'pad';
  return matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
}

export class Cockpit {
  readonly host: Host;
  readonly hands = new Hands(firstDevice());
  flight: Flight;
  /** Counts the flights, so that each has a display of its own. */
  dealt = 0;
  isPictureLost = false;
  /** What the player was about to fly when they chose to watch. */
  waiting: FlightPlan | undefined;

  constructor(host: Host, plan: FlightPlan) {
    this.host = host;
    this.flight = new Flight(host, plan, this.hands);
  }

  deal(plan: FlightPlan): void {
    const last = this.flight;
    last.leave();
    this.flight = new Flight(this.host, plan, this.hands);
    this.flight.advance(performance.now());
    this.dealt++;
    last.onChange();
  }

  /** Afterwards, the flight that was waiting can be dealt again. */
  watch(replay: Replay<Setup>): void {
    this.waiting = this.flight.plan;
    this.deal(replayPlan(replay));
    this.flight.play();
  }

  restart(): void {
    this.deal(this.flight.plan);
    this.flight.play();
  }

  /** Returns whether the ship took it. */
  press(move: Move): boolean {
    this.flight.advance(performance.now());
    if (this.flight.isSteered) this.hands.press(move);
    return this.flight.isSteered;
  }

  release(move: Move): void {
    this.flight.advance(performance.now());
    this.hands.release(move);
  }
}
