// A seat at a table, through any rematches, the same for every front end.

import { enter } from '../../core/loop.ts';
import { sum } from '../../core/numbers.ts';
import { parseTier } from '../../core/tiers.ts';
import * as say from '../../messages/compiled/maze.ts';
import { FULL_PACE, type GameReport } from '../../progress/challenge.ts';
import type { Host } from '../../shell/host.ts';
import type { News } from '../../shell/news.ts';
import { Session } from '../../shell/session.ts';
import { keepMatch } from './best-matches.ts';
import { MAZE_CHALLENGE, type Mode } from './cabinet.ts';
import type { LinkStatus, MatchLink } from './link.ts';
import { reportOf, tallyOf } from './report.ts';
import { type Cue, newClient, phaseOf, receive, roundsOf } from './rules/client.ts';
import { CLASSIC, COUNTDOWN_MS } from './rules/locked.ts';
import type { Direction } from './rules/movement.ts';
import type { ServerMessage } from './rules/protocol.ts';
import type { MatchRecord } from './rules/record.ts';
import { type Sight, sightNow } from './rules/sight.ts';
import { dash, hold, letGo, newSteering, release, steer, steerTime, tap } from './rules/steering.ts';

const HINTS: Readonly<Partial<Record<Cue, string>>> = say.cues;
const HINT_MS = 4000;

/** The session of one match. The table keeps its time and decides it. */
class MatchSession extends Session {
  private readonly duel: Duel;
  private readonly link: MatchLink;

  constructor(host: Host, duel: Duel, link: MatchLink) {
    super(host);
    this.duel = duel;
    this.link = link;
    this.canPause = link.clock !== undefined;
  }

  get report(): GameReport | undefined {
    const { client, mode, now, pace, status } = this.duel;
    const { record, seat } = client;
    // A server tells its result to every tab that takes the seat.
    const rounds = roundsOf(client);
    const known = this.canPause ? { pace } : { id: `${rounds[0]?.hash ?? client.hash}/${seat}` };
    const roundsMs = sum(rounds.map(({ result }) => result.atMs));
    if (record)
      return { ...reportOf(record, seat, mode), ...tallyOf(rounds, seat), ...known, playedMs: roundsMs };
    // Quitting the program in a bot's countdown is not a match.
    const hasBegun = this.canPause ? now >= client.startsAt || rounds.length > 0 : this.phase !== 'ready';
    if (!hasBegun || status.state === 'closed') return undefined;
    const forfeit = { gameType: MAZE_CHALLENGE.gameType, mode, result: 'forfeit', score: 0 } as const;
    return { ...forfeit, ...known, playedMs: roundsMs + Math.max(0, now - client.startsAt) };
  }

  /** The table has given its result, or the player has gone without waiting for it. */
  end(): void {
    enter(this.loop, 'over');
    this.update();
  }

  override leave(): void {
    if (this.isUnderWay) this.end();
  }

  protected forfeit(): void {
    this.play();
    if (this.duel.status.state === 'open') this.link.send(['resign']);
    else this.duel.leave();
  }

  protected override phaseChanged(): void {
    this.link.clock?.setPaused(this.phase === 'paused');
    this.duel.letGo();
  }

  protected override keepResult(): News[] {
    const { host } = this;
    const { mode } = this.duel;
    const { record } = this.duel.client;
    const tier = parseTier(mode);
    if (record && tier) void host.write(() => keepMatch(host.replays, tier, record));
    return [];
  }
}

/** It keeps its own time and sends its own moves: a front end hands it keys, and draws it. */
export class Duel {
  readonly client = newClient();
  readonly mode: Mode;
  status: LinkStatus = { state: 'open' };
  /** Of the match at hand. */
  session: MatchSession;
  onChange: () => void = () => {};
  onCue: (cue: Cue) => void = () => {};
  onDecided: (record: MatchRecord) => void = () => {};
  private readonly steering = newSteering();
  private readonly host: Host;
  private readonly link: MatchLink;
  private lastHint = { text: '', until: 0 };
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host, link: MatchLink, mode: Mode) {
    this.host = host;
    this.link = link;
    this.mode = mode;
    this.session = new MatchSession(host, this, link);
    link.listen({ message: (message) => this.hear(message), status: (status) => this.setStatus(status) });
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

  /** In a Sprint's break, the round that has just ended. */
  get lastRound(): MatchRecord | undefined {
    const { sprint, record, startsAt } = this.client;
    return !record && this.now < startsAt - COUNTDOWN_MS ? sprint?.rounds.at(-1) : undefined;
  }

  get sight(): Sight | undefined {
    return sightNow(this.client, this.steering, this.now);
  }

  /** What was last said of a find, for a few seconds. */
  get hint(): string {
    return this.now < this.lastHint.until ? this.lastHint.text : '';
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

  /** Lets go of every key. */
  letGo(): void {
    letGo(this.steering);
    this.drive();
  }

  rematch(): void {
    this.link.send(['rematch']);
  }

  /** Gives up the seat, and with it a match that is under way. */
  leave(): void {
    this.session.leave();
    this.link.close();
    this.setStatus({ state: 'closed', reason: say.left });
  }

  private setStatus(status: LinkStatus): void {
    this.status = status;
    if (status.state === 'closed') this.session.end();
    this.drive();
  }

  private hear(message: ServerMessage): void {
    const cues = receive(this.client, message, this.now);
    if (message[0] === 'start') this.begin();
    if (message[0] === 'rounds') this.lastHint.until = 0;
    if (message[0] === 'end' && cues.includes('end')) {
      this.session.end();
      this.onDecided(message[1]);
    }
    for (const cue of cues) {
      const text = cue === 'artifact' ? say.flare({ moves: CLASSIC.wideMoves }) : HINTS[cue];
      if (text) this.lastHint = { text, until: this.now + HINT_MS };
      this.onCue(cue);
    }
    this.drive();
  }

  /** The start is told again after a lost connection, and the same session then goes on. */
  private begin(): void {
    if (this.session.phase === 'over') this.session = new MatchSession(this.host, this, this.link);
    this.session.play();
  }

  private readonly drive = (): void => {
    const { steering, client, now } = this;
    const canMove = this.status.state === 'open' && this.session.phase !== 'paused';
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
