// One run's session: its terms, its ghost, and what is kept of the run.

import { dailySeed } from '../../core/daily.ts';
import { sum } from '../../core/numbers.ts';
import { type Playback, playbackOf } from '../../core/playback.ts';
import { TIERS, type Tier } from '../../core/tiers.ts';
import { onDemand } from '../../platform/on-demand.ts';
import type { Shelf } from '../../platform/stores.ts';
import { freshSeed, today } from '../../platform/world.ts';
import { FULL_PACE, type GameReport } from '../../progress/challenge.ts';
import { recordOf } from '../../progress/records.ts';
import { chosen } from '../../progress/settings.ts';
import { modesOf } from '../cabinet.ts';
import type { Host } from '../host.ts';
import type { Rival } from '../leaderboard/game.ts';
import { raceNews, racingText } from '../leaderboard/rivalry.ts';
import type { News } from '../news.ts';
import { Session } from '../session.ts';
import { type Terms, termsOf } from '../terms.ts';
import type { LateRules, Lesson, Mode, RunGame, RunReplay, RunTypes } from './game.ts';
import { isEndless, talliedReport } from './game.ts';

export interface RunRequest {
  readonly mode: Mode;
  /** Without one, a fresh course is dealt. */
  readonly seed?: string | undefined;
  /** Takes the place of the player's own ghost. */
  readonly rival?: Rival<RunTypes['setup']>;
}

/** Another day's daily track is an endless track like any other. */
export function requestFor(mode: Mode, seed: string | undefined): RunRequest {
  if (mode !== 'daily') return { mode, seed };
  return seed === undefined || seed === dailySeed(today()) ? { mode } : { mode: 'endless', seed };
}

/** Reading stored replays takes more code than a page should need for its first frame. */
export async function loadBestRuns<T extends RunTypes>(kind: RunGame<T>, shelf: Shelf) {
  const [{ bestRuns }, { parse }] = await onDemand(Promise.all([import('./best-runs.ts'), kind.load()]));
  return bestRuns<T>({ ...kind, parse }, shelf);
}

const NEWCOMER_RUNS = 3;

export class Attempt<T extends RunTypes = RunTypes> extends Session {
  readonly kind: RunGame<T>;
  readonly setup: T['setup'];
  readonly game: T['game'];
  /** Until one run is won, or a few are played and one has gone well, the first moves of each are shown. */
  readonly isNewcomer: boolean;
  /** Arrives once earlier runs are stored, and `host.onChange` then tells of it. */
  ghost: Playback<T['run']> | undefined;
  readonly best: number;
  /** The game speed, in percent. */
  readonly pace: number;
  /** Of a decided run that is not too long to store. */
  replay: RunReplay<T> | undefined;
  /** Undefined until the ending is over, since a press during it is part of the story. */
  lesson: Lesson<T> | undefined;
  /** It may throw a Refusal, which becomes the host's notice. */
  onDecided: (replay: RunReplay | undefined) => void = () => {};
  private readonly request: RunRequest;
  private late: LateRules<T> | undefined;

  constructor(kind: RunGame<T>, host: Host, request: RunRequest) {
    const { mode } = request;
    const setup = kind.deal(mode, mode === 'daily' ? dailySeed(today()) : (request.seed ?? freshSeed()));
    const game = kind.newGame(setup);
    super(host, game);
    [this.kind, this.setup, this.game, this.request] = [kind, setup, game, request];
    const recordIn = (id: string) => recordOf(host.profile, kind.poster.challenge.gameType, id);
    const records = modesOf(kind.poster).map(({ id }) => ({ ...recordIn(id), id }));
    const isPractised = sum(records.map(({ plays }) => plays)) >= NEWCOMER_RUNS;
    this.isNewcomer = !records.some(
      ({ id, wins, best }) => wins || (isPractised && best >= kind.learntAt(id)),
    );
    this.best = recordIn(mode).best;
    this.pace = chosen(host.profile, kind.pace).value;
    if (this.rival) this.race(this.rival.replay);
    else if (this.isChosenTrack && isEndless(mode))
      void host.write(async () => this.race((await loadBestRuns(kind, host.replays)).ghostFor(setup)));
  }

  private race(replay: Rival['replay'] | undefined): void {
    this.ghost = replay && playbackOf(this.kind.rules, replay.setup as T['setup'], replay.inputs);
  }

  /** A daily race that is retried after midnight is on another track, and has none. */
  get rival(): RunRequest['rival'] {
    const { rival } = this.request;
    return rival?.replay.setup.seed === this.setup.seed ? rival : undefined;
  }

  private get isChosenTrack(): boolean {
    return this.request.mode === 'daily' || this.request.seed !== undefined;
  }

  /** A tier is retried on the same course. Endless deals anew, unless its seed was chosen. */
  get retryRequest(): RunRequest {
    return isEndless(this.request.mode) ? this.request : { ...this.request, seed: this.setup.seed };
  }

  /** The tier that a win leads to. */
  get nextTier(): Tier | undefined {
    return this.game.run.result === 'win'
      ? TIERS.find((_, index) => TIERS[index - 1] === this.setup.mode)
      : undefined;
  }

  /** Whether a fresh course is something other than a retry. */
  get offersNewCourse(): boolean {
    return this.request.mode !== 'daily' && this.retryRequest.seed !== undefined;
  }

  /** Undefined in Endless with no rival, where nothing is at stake. */
  get terms(): Terms | undefined {
    const { rival } = this;
    if (rival) return { text: racingText(rival) };
    const { mode } = this.setup;
    return isEndless(mode) ? undefined : termsOf(this.host.profile, this.kind.poster.challenge, mode);
  }

  /** Backing out at the start line is not a run. */
  get report(): GameReport | undefined {
    const { kind, setup, game, pace } = this;
    return game.run.tick > 0 ? { ...talliedReport(kind, setup, game.run), pace } : undefined;
  }

  override get showsResult(): boolean {
    return this.phase === 'over' && !this.kind.isEnding(this.game);
  }

  /** Hands the game a press, which may change its phase. */
  act(press: (game: T['game']) => void): void {
    press(this.game);
    this.update();
  }

  protected forfeit(): void {
    this.kind.giveUp(this.game);
  }

  protected override pass(elapsedMs: number): void {
    const { kind, game, ghost } = this;
    if (!kind.tick(game, (elapsedMs * this.pace) / FULL_PACE)) return;
    if (ghost) kind.moveGhost(ghost, game.run);
    if (this.showsResult) this.lesson = this.late?.lessonOf(game);
  }

  /** Finding a mistake takes code that a page fetches only once the run has begun. Without it there is no lesson. */
  protected override phaseChanged(): void {
    this.kind.load().then(
      (late) => {
        this.late = late;
        if (this.showsResult) this.lesson ??= late.lessonOf(this.game);
        this.onChange();
      },
      () => {},
    );
  }

  protected override keepResult({ score }: GameReport): News[] {
    const { kind, host, rival } = this;
    // Three writes, so that one that is refused does not stop the next.
    void host.write(async () => {
      this.replay = (await onDemand(kind.load())).replayOf(this.game);
      this.onChange();
    });
    void host.write(
      async () =>
        this.replay && (await loadBestRuns(kind, host.replays)).keep(this.replay, this.isChosenTrack),
    );
    void host.write(() => this.onDecided(this.replay));
    return raceNews(rival, score);
  }
}
