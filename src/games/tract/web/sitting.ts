// A player at the play screen: one flight after another, and what each one earns.
import { chosen } from '../../../progress/settings.ts';
import type { Host } from '../../../shell/host.ts';
import { type News, newsOf } from '../../../shell/news.ts';
import { levelRecord, withClear } from '../progress.ts';
import { GAME_ID } from '../rules/identity.ts';
import type { Outcome } from '../rules/run.ts';
import { TICK } from '../rules/time.ts';
import { AUTO_FIRE, INVERT, PACE } from '../settings.ts';
import type { Move } from './controls.ts';
import { Flight } from './flight.ts';
import { type Device, Hands } from './input/hands.ts';
import { counts, type Order } from './order.ts';

/** The result waits this long after a clear, so that a last shot does not dismiss it. */
const RESULT_DELAY_MS = 900;

function firstDevice(): Device {
  if (document.documentElement.classList.contains('by-gamepad')) return 'pad';
  return matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
}

export class Sitting {
  readonly host: Host;
  readonly hands = new Hands(firstDevice());
  flight: Flight;
  /** Counts the flights, so that each has a display of its own. */
  dealt = 0;
  /** Set as the flight ends. Its news follows, once that is saved. */
  ending: { readonly showsAtMs: number; news?: readonly News[] } | undefined;
  isPictureLost = false;

  constructor(host: Host, order: Order) {
    this.host = host;
    this.flight = this.flightOf(order);
  }

  get isSteered(): boolean {
    return this.flight.phase === 'flying' && this.flight.order.pilot === 'player';
  }

  get showsResult(): boolean {
    return this.ending !== undefined && performance.now() >= this.ending.showsAtMs;
  }

  deal(order: Order): void {
    this.quit();
    this.flight = this.flightOf(order);
    this.ending = undefined;
    this.dealt++;
  }

  restart(): void {
    this.deal(this.flight.order);
    this.fly();
  }

  fly(): void {
    if (this.isPictureLost) return;
    this.hands.letGo();
    this.flight.fly(performance.now());
  }

  pause(): void {
    this.catchUp();
    this.flight.pause();
    this.hands.letGo();
  }

  quit(): void {
    if (this.flight.phase !== 'ready') this.flight.quit();
    this.noticeEnd();
  }

  catchUp(nowMs = performance.now()): void {
    this.flight.advance(nowMs, chosen(this.host.profile, PACE).value);
    this.noticeEnd();
  }

  /** Returns whether the ship took it. */
  press(move: Move): boolean {
    this.catchUp();
    if (this.isSteered) this.hands.press(move);
    return this.isSteered;
  }

  release(move: Move): void {
    this.catchUp();
    this.hands.release(move);
  }

  private flightOf(order: Order): Flight {
    return new Flight(order, (state) => {
      const { profile } = this.host;
      const autoFire = chosen(profile, AUTO_FIRE).value;
      const isAutomatic = autoFire === 'touch' ? this.hands.device === 'touch' : autoFire;
      return this.hands.input(state, chosen(profile, INVERT).value, isAutomatic);
    });
  }

  private noticeEnd(): void {
    const { outcome, order } = this.flight;
    if (!outcome || this.ending) return;
    const ending: Sitting['ending'] = {
      showsAtMs: performance.now() + (outcome.result === 'cleared' ? RESULT_DELAY_MS : 0),
    };
    this.ending = ending;
    if (!counts(this.host.profile, order)) return;
    void book(this.host, this.flight, outcome).then((news) => Object.assign(ending, { news }));
  }
}

async function book(host: Host, { order, slowestPace: pace }: Flight, outcome: Outcome): Promise<News[]> {
  const { level, tier } = order.setup;
  const isCleared = outcome.result === 'cleared';
  const old = isCleared ? levelRecord(host.profile, level, tier) : undefined;
  if (isCleared) void host.change((profile) => withClear(profile, level, tier, outcome, pace));
  const settlement = await host.report({
    gameType: GAME_ID,
    mode: tier,
    result: isCleared ? 'win' : 'forfeit',
    score: isCleared ? outcome.score : 0,
    playedMs: outcome.ticks * TICK * 1000,
    pace,
  });
  const bests = [
    old && outcome.score > old.score.value && 'New best score!',
    old && outcome.ticks * TICK < old.seconds.value && 'New best time!',
  ].flatMap((text): News[] => (text ? [{ tone: 'honour', text }] : []));
  return [...bests, ...newsOf(settlement, host.isSaved)];
}
