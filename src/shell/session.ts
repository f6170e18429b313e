// One run, match or flight from its start to its booked result, the same for every game and front end.
import { enter, type Loop, newLoop, type Phase, pause } from '../core/loop.ts';
import { today } from '../platform/world.ts';
import type { GameReport } from '../progress/challenge.ts';
import type { Host } from './host.ts';
import type { News } from './news.ts';

/** A way to end a play early, which the player must confirm. */
export type Confirmation = 'giveUp' | 'restart' | 'leave';

/** A result takes a game's own keys only after this long without one. */
const QUIET_MS = 500;
/** A thumb takes longer to stop than a finger on a key, so a result takes no tap for this long. */
const LATE_TAP_MS = 1000;
/** Whoever is still tapping by now has seen the result, and means it. */
const LAST_LATE_TAP_MS = 3000;

/** A game gives `report` and `forfeit`, and `pass` if it is played in ticks. It ends by putting its loop at `over`. */
export abstract class Session {
  readonly host: Host;
  readonly loop: Loop;
  /** False where a server keeps the time. */
  canPause = true;
  /** What the result changed in the profile; undefined until that is saved. */
  news: readonly News[] | undefined;
  onChange: () => void = () => {};
  /** The latest time that `advance` was given. */
  protected clockMs: number | undefined;
  private resultShownMs = Number.NEGATIVE_INFINITY;
  private latePressMs = Number.NEGATIVE_INFINITY;
  private asked: Confirmation = 'giveUp';
  private seen = { phase: 'ready', isAsking: false };

  constructor(host: Host, loop = newLoop()) {
    this.host = host;
    this.loop = loop;
  }

  /** The result, or the forfeit that giving up now would be. Undefined if there is nothing to book. */
  abstract get report(): GameReport | undefined;

  /** Gives up, by the game's own rules. */
  protected abstract forfeit(): void;

  /** Lets real time go by, in any phase. */
  protected pass(_elapsedMs: number): void {}

  /** Called when the phase or the question has changed. */
  protected phaseChanged(): void {}

  /** Called once, as a result is booked: keeps the game's own records, and returns its own news. */
  protected keepResult(_report: GameReport): News[] {
    return [];
  }

  get phase(): Phase {
    return this.loop.phase;
  }

  get question(): Confirmation | undefined {
    return this.loop.isAsking ? this.asked : undefined;
  }

  get isUnderWay(): boolean {
    return this.phase === 'playing' || this.phase === 'paused';
  }

  /** Whether leaving now would cost the player something. */
  get isAtStake(): boolean {
    return this.isUnderWay;
  }

  /** Playing, with no card up. */
  get isInMotion(): boolean {
    return this.phase === 'playing' && !this.question;
  }

  /** A game may linger on its last moment before it shows the result. */
  get showsResult(): boolean {
    return this.phase === 'over';
  }

  /** Call it for each frame and before each press, so that a press falls on its tick at any refresh rate. */
  advance(nowMs: number): void {
    // A frame's own time can be older than the key before it, so the clock never goes back.
    const elapsedMs = Math.max(0, nowMs - (this.clockMs ?? nowMs));
    this.clockMs = Math.max(nowMs, this.clockMs ?? nowMs);
    if (!this.showsResult) this.resultShownMs = this.clockMs;
    this.pass(elapsedMs);
    this.update();
  }

  /** Starts, or resumes. */
  play(): void {
    enter(this.loop, 'playing');
    this.update();
  }

  pause(): void {
    if (this.canPause) pause(this.loop);
    this.update();
  }

  /** The pause key. Where there is no pause, it asks whether to give up. */
  togglePause(): void {
    if (this.isUnderWay && !this.isInMotion) this.play();
    else if (this.canPause) this.pause();
    else this.ask('giveUp');
  }

  ask(question: Confirmation): void {
    if (!this.isUnderWay) return;
    this.pause();
    this.asked = question;
    this.loop.isAsking = true;
    this.update();
  }

  giveUp(): void {
    if (this.isUnderWay) this.forfeit();
    this.update();
  }

  /** The screen is gone. */
  leave(): void {
    this.giveUp();
  }

  /** The page is closing. A server's match goes on without it, and counts as given up until its result is heard. */
  close(): void {
    const { host, report } = this;
    if (this.canPause) this.giveUp();
    else if (report && this.isUnderWay) void host.report({ ...report, playedMs: 0, isProvisional: true });
  }

  /** Whether a press on the result was meant for the game. Each late one makes the next wait again. */
  isLatePress(quietMs = QUIET_MS, firstMs = quietMs): boolean {
    const nowMs = this.clockMs ?? 0;
    const isLate =
      this.phase === 'over' && nowMs < Math.max(this.resultShownMs + firstMs, this.latePressMs + quietMs);
    if (isLate) this.latePressMs = nowMs;
    return isLate;
  }

  isLateTap(): boolean {
    const isMeant = (this.clockMs ?? 0) >= this.resultShownMs + LAST_LATE_TAP_MS;
    return !isMeant && this.isLatePress(QUIET_MS, LATE_TAP_MS);
  }

  /** Acts on whatever has changed in the loop. Nothing follows `over`, so a result is booked once. */
  protected update(): void {
    const { phase, isAsking } = this.loop;
    if (phase === this.seen.phase && isAsking === this.seen.isAsking) return;
    this.seen = { phase, isAsking };
    if (!isAsking) this.asked = 'giveUp';
    this.phaseChanged();
    if (phase === 'over') void this.book();
    this.onChange();
  }

  private async book(): Promise<void> {
    const { host, report } = this;
    if (!report) {
      this.news = [];
      return;
    }
    // The profile is written first, since the page may be closing.
    const saving = host.report({ ...report, date: today() });
    const ownNews = this.keepResult(report);
    this.news = [...ownNews, ...(await saving)];
    this.onChange();
    host.onChange();
  }
}
