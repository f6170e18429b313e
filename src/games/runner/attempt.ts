// The runner's session: its terms, its ghost, and what is kept of the run.

import * as say from '../../messages/compiled/runner.ts';
import { figureText } from '../../messages/format.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { freshSeed, today } from '../../platform/world.ts';
import { FULL_PACE, type GameReport } from '../../progress/challenge.ts';
import type { Profile } from '../../progress/profile.ts';
import { recordOf } from '../../progress/records.ts';
import { chosen } from '../../progress/settings.ts';
import { modesOf } from '../../shell/cabinet.ts';
import type { Host } from '../../shell/host.ts';
import type { Rival } from '../../shell/leaderboard/game.ts';
import type { News } from '../../shell/news.ts';
import { Session } from '../../shell/session.ts';
import { type Terms, termsOf } from '../../shell/terms.ts';
import { RUNNER_CABINET } from './cabinet.ts';
import { RUNNER_CHALLENGE, reportOf } from './challenge.ts';
import { dailySeed } from './rules/endless/state.ts';
import { forfeit, type Game, isFrozen, newGame, type Press, press, tick } from './rules/game.ts';
import type { Lesson } from './rules/lesson.ts';
import { newPlayback, type Playback, trailBehind } from './rules/playback.ts';
import { type RunReplay, replayOf } from './rules/recording.ts';
import { dealSetup, isEndlessMode, type Mode, type Setup } from './rules/run.ts';
import { PACE } from './settings.ts';

export interface RunRequest {
  readonly mode: Mode;
  /** Without one, a fresh course is dealt. */
  readonly seed?: string | undefined;
  /** Takes the place of the player's own ghost. */
  readonly rival?: Rival<Setup>;
}

/** Another day's daily track is an endless track like any other. */
export function requestFor(mode: Mode, seed: string | undefined): RunRequest {
  if (mode !== 'daily') return { mode, seed };
  return seed === undefined || seed === dailySeed(today()) ? { mode } : { mode: 'endless', seed };
}

/** Reading stored replays takes more code than a page should need for its first frame. */
export const loadBestRuns = () => onDemand(import('./best-runs.ts'));

const NEWCOMER_RUNS = 3;

/** Until a few runs are played or one is won, the first moves of each are shown. */
export function isNewcomer(profile: Profile): boolean {
  const records = modesOf(RUNNER_CABINET).map(({ id }) => recordOf(profile, RUNNER_CHALLENGE.gameType, id));
  return (
    records.reduce((plays, record) => plays + record.plays, 0) < NEWCOMER_RUNS &&
    !records.some(({ wins }) => wins)
  );
}

export class Attempt extends Session {
  readonly game: Game;
  /** Arrives once earlier runs are stored, and `host.onChange` then tells of it. */
  ghost: Playback | undefined;
  readonly best: number;
  /** The game speed, in percent. */
  readonly pace: number;
  /** Of a decided run that is not too long to store. */
  replay: RunReplay | undefined;
  /** Undefined until the freeze is over, since a press during it is part of the story. */
  lesson: Lesson | undefined;
  onDecided: (replay: RunReplay | undefined) => void = () => {};
  private readonly request: RunRequest;
  private lessonOf: ((game: Game) => Lesson | undefined) | undefined;

  constructor(host: Host, request: RunRequest) {
    const { mode } = request;
    const game = newGame(
      dealSetup(mode, mode === 'daily' ? dailySeed(today()) : (request.seed ?? freshSeed())),
    );
    super(host, game);
    this.game = game;
    this.request = request;
    this.best = recordOf(host.profile, RUNNER_CHALLENGE.gameType, mode).best;
    this.pace = chosen(host.profile, PACE).value;
    if (this.rival) this.ghost = newPlayback(this.rival.replay.setup, this.rival.replay.inputs);
    else if (this.isChosenTrack && isEndlessMode(mode)) void host.write(() => this.findGhost());
  }

  private async findGhost(): Promise<void> {
    const ghost = (await loadBestRuns()).ghostFor(this.host.replays, this.game.setup);
    this.ghost = ghost && newPlayback(ghost.setup, ghost.inputs);
  }

  /** A daily race that is retried after midnight is on another track, and has none. */
  get rival(): Rival<Setup> | undefined {
    const { rival } = this.request;
    return rival?.replay.setup.seed === this.game.setup.seed ? rival : undefined;
  }

  private get isChosenTrack(): boolean {
    return this.request.mode === 'daily' || this.request.seed !== undefined;
  }

  /** A tier is retried on the same course. Endless deals anew, unless its seed was chosen. */
  get retryRequest(): RunRequest {
    return isEndlessMode(this.request.mode)
      ? this.request
      : { mode: this.request.mode, seed: this.game.setup.seed };
  }

  /** Whether a fresh course is something other than a retry. */
  get offersNewCourse(): boolean {
    return this.request.mode !== 'daily' && this.retryRequest.seed !== undefined;
  }

  /** Undefined in Endless with no rival, where nothing is at stake. */
  get terms(): Terms | undefined {
    const { rival } = this;
    if (rival) return { text: say.racing({ name: rival.name, score: figureText(rival.score) }) };
    return this.game.run.endless
      ? undefined
      : termsOf(this.host.profile, RUNNER_CHALLENGE, this.request.mode);
  }

  /** Backing out at the start line is not a run. */
  get report(): GameReport | undefined {
    return this.game.run.tick > 0 ? { ...reportOf(this.game), pace: this.pace } : undefined;
  }

  override get showsResult(): boolean {
    return this.phase === 'over' && !isFrozen(this.game);
  }

  press(key: Press): void {
    press(this.game, key);
    this.update();
  }

  protected forfeit(): void {
    forfeit(this.game);
  }

  protected override pass(elapsedMs: number): void {
    if (!tick(this.game, (elapsedMs * this.pace) / FULL_PACE)) return;
    if (this.ghost) trailBehind(this.ghost, this.game.run);
    if (this.showsResult) this.lesson = this.lessonOf?.(this.game);
  }

  /** Finding a mistake takes code that a page fetches only once the run has begun. Without it there is no lesson. */
  protected override phaseChanged(): void {
    import('./rules/lesson.ts').then(
      ({ lessonOf }) => {
        this.lessonOf = lessonOf;
        if (this.showsResult) this.lesson ??= lessonOf(this.game);
        this.onChange();
      },
      () => {},
    );
  }

  protected override keepResult({ score }: GameReport): News[] {
    const { host, rival } = this;
    const replay = replayOf(this.game);
    this.replay = replay;
    if (replay)
      void host.write(async () => (await loadBestRuns()).keepRun(host.replays, replay, this.isChosenTrack));
    this.onDecided(replay);
    if (!rival) return [];
    const race = { name: rival.name, lead: figureText(Math.abs(score - rival.score)) };
    if (score > rival.score) return [{ text: say.beatRival(race), tone: 'honour' }];
    return [{ text: score === rival.score ? say.tiedRival(race) : say.behindRival(race), tone: 'note' }];
  }
}
