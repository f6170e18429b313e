import { enter } from '../../core/loop.ts';
import type { GameReport } from '../../progress/challenge.ts';
import type { Host } from '../../shell/host.ts';
import type { News } from '../../shell/news.ts';
import { Session } from '../../shell/session.ts';
import { keepMatch } from './best-matches.ts';
import { MAZE_CHALLENGE, type Mode } from './challenge.ts';
import type { LinkStatus, MatchLink } from './link.ts';
import { reportOf } from './report.ts';
import type { Client } from './rules/client.ts';

/** What a match needs of its duel. */
interface Seated {
  readonly client: Client;
  readonly mode: Mode;
  readonly now: number;
  readonly pace: number;
  readonly status: LinkStatus;
  letGo(): void;
  leave(): void;
}

/** The session of one match. The table keeps its time and decides it. */
export class MatchSession extends Session {
  private readonly duel: Seated;
  private readonly link: MatchLink;

  constructor(host: Host, duel: Seated, link: MatchLink) {
    super(host);
    this.duel = duel;
    this.link = link;
    this.canPause = link.clock !== undefined;
  }

  get report(): GameReport | undefined {
    const { client, mode, now, pace, status } = this.duel;
    const { record, seat } = client;
    // A server tells its result to every tab that takes the seat.
    const known = this.canPause ? { pace } : { id: `${record?.hash ?? client.hash}/${seat}` };
    if (record) return { ...reportOf(record, seat, mode), ...known };
    // Quitting the program in a bot's countdown is not a match.
    const hasBegun = this.canPause ? now >= client.startsAt : this.phase !== 'ready';
    if (!hasBegun || status.state === 'closed') return undefined;
    const forfeit = { gameType: MAZE_CHALLENGE.gameType, mode, result: 'forfeit', score: 0 } as const;
    return { ...forfeit, ...known, playedMs: Math.max(0, now - client.startsAt) };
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
    const {
      client: { record },
      mode,
    } = this.duel;
    if (record && mode !== 'online') void host.write(() => keepMatch(host.replays, mode, record));
    return [];
  }
}
