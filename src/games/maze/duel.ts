// One sitting at a table, through any rematches, the same for every front end.
import { today } from '../../platform/world.ts';
import { isWaiting } from '../../progress/board.ts';
import { FULL_PACE } from '../../progress/challenge.ts';
import type { Reward } from '../../progress/rewards.ts';
import type { Host } from '../../shell/host.ts';
import { type News, newsOf } from '../../shell/news.ts';
import { MAZE_CHALLENGE, type Mode } from './challenge.ts';
import type { LinkStatus, MatchLink } from './link.ts';
import { reportOf } from './report.ts';
import { type Cue, newClient, phaseOf, receive } from './rules/client.ts';
import type { Direction } from './rules/movement.ts';
import type { ServerMessage } from './rules/protocol.ts';
import type { MatchRecord } from './rules/record.ts';
import { type Sight, sightNow } from './rules/sight.ts';
import { dash, hold, letGo, newSteering, release, steer, steerTime, tap } from './rules/steering.ts';

/** It keeps its own time and sends its own moves: a front end hands it keys, and draws it. */
export class Duel {
  readonly client = newClient();
  readonly mode: Mode;
  status: LinkStatus = { state: 'open' };
  isPaused = false;
  /** What the result changed in the profile; undefined until that is saved. */
  news: readonly News[] | undefined;
  onChange: () => void = () => {};
  onCue: (cue: Cue) => void = () => {};
  onDecided: (record: MatchRecord) => void = () => {};
  private readonly steering = newSteering();
  private readonly host: Host;
  private readonly link: MatchLink;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host, link: MatchLink, mode: Mode) {
    this.host = host;
    this.link = link;
    this.mode = mode;
    link.listen({
      message: (message) => this.hear(message),
      status: (status) => {
        this.status = status;
        this.drive();
      },
    });
  }

  /** The clock that the client's times are on. */
  get now(): number {
    return this.link.clock?.now() ?? performance.now();
  }

  /** In percent. Only a match against a bot can be slowed. */
  get pace(): number {
    return this.link.clock?.pace ?? FULL_PACE;
  }

  /** How long a span of that clock really takes. */
  realMs(ms: number): number {
    return (ms * FULL_PACE) / this.pace;
  }

  get phase(): ReturnType<typeof phaseOf> {
    return phaseOf(this.client, this.now);
  }

  get sight(): Sight | undefined {
    return sightNow(this.client, this.steering, this.now);
  }

  /** What a win would pay; undefined in practice and against a person. */
  get prize(): Reward | undefined {
    const { gameType, tiers } = MAZE_CHALLENGE;
    return this.mode !== 'online' && isWaiting(this.host.profile, gameType)
      ? tiers[this.mode].reward
      : undefined;
  }

  get canPause(): boolean {
    return this.link.clock !== undefined && !this.client.record;
  }

  /** One step. */
  tap(direction: Direction): void {
    tap(this.steering, direction);
    this.drive();
  }

  /** A key goes down: one step however short the press, and more until `release`. */
  press(direction: Direction): void {
    hold(this.steering, direction);
    this.tap(direction);
  }

  /** A key is found to be down already. */
  hold(direction: Direction): void {
    hold(this.steering, direction);
    this.drive();
  }

  /** Straight on to the next corner or fork. */
  dash(direction: Direction): void {
    dash(this.steering, direction);
    this.drive();
  }

  release(direction: Direction): void {
    release(this.steering, direction);
  }

  /** Lets go of every key, and pauses if it can. */
  interrupt(): void {
    this.setPaused(true);
  }

  setPaused(isPaused: boolean): void {
    letGo(this.steering);
    this.isPaused = isPaused && this.canPause;
    this.link.clock?.setPaused(this.isPaused);
    this.drive();
  }

  resign(): void {
    this.link.send(['resign']);
    this.setPaused(false);
  }

  rematch(): void {
    this.link.send(['rematch']);
  }

  /** Gives up the seat. A race that the player has set out on is forfeited. */
  leave(): void {
    const { client } = this;
    letGo(this.steering);
    clearTimeout(this.timer);
    this.link.close();
    if (this.phase !== 'race' || client.sequence === 0 || this.status.state === 'closed') return;
    this.status = { state: 'closed', reason: 'You have left the match.' };
    const { gameType } = MAZE_CHALLENGE;
    const playedMs = this.now - client.startsAt;
    void this.host.report({
      gameType,
      mode: this.mode,
      result: 'forfeit',
      score: 0,
      playedMs,
      pace: this.pace,
    });
  }

  private hear(message: ServerMessage): void {
    const cues = receive(this.client, message, this.now);
    if (message[0] === 'start') this.news = undefined;
    if (message[0] === 'end' && cues.includes('end')) this.conclude(message[1]);
    for (const cue of cues) this.onCue(cue);
    this.drive();
  }

  private conclude(record: MatchRecord): void {
    const { client, host } = this;
    const report = reportOf(record, client.seat, this.mode);
    const isFalseStart = report.result === 'forfeit' && client.sequence === 0;
    // With no view, this is a reload of a result that has been booked already.
    if (!client.view || isFalseStart) this.news = [];
    else {
      void host.report({ ...report, pace: this.pace, date: today() }).then((settlement) => {
        if (client.record?.hash === record.hash) this.news = newsOf(settlement, host.isSaved);
        this.onChange();
      });
    }
    this.onDecided(record);
  }

  private readonly drive = (): void => {
    const { steering, client, now } = this;
    const canMove = this.status.state === 'open' && !this.isPaused;
    if (!canMove) steering.taps = [];
    const move = canMove ? steer(steering, client, now) : undefined;
    if (move) this.onCue(move === 'bump' ? move : 'step');
    if (move && move !== 'bump') this.link.send(move);
    clearTimeout(this.timer);
    const time = canMove ? steerTime(steering, client, now) : undefined;
    if (time !== undefined) this.timer = setTimeout(this.drive, Math.ceil(this.realMs(time - this.now)));
    this.onChange();
  };
}
