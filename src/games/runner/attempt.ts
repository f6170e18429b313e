// One run from start line to settlement, the same for every front end.
import { onDemand } from '../../platform/on-demand.ts';
import { freshSeed, today } from '../../platform/world.ts';
import { isWaiting } from '../../progress/board.ts';
import { FULL_PACE } from '../../progress/challenge.ts';
import type { Profile } from '../../progress/profile.ts';
import { recordOf } from '../../progress/records.ts';
import type { Reward } from '../../progress/rewards.ts';
import { chosen } from '../../progress/settings.ts';
import { modesOf } from '../../shell/cabinet.ts';
import type { Host } from '../../shell/host.ts';
import { type News, newsOf } from '../../shell/news.ts';
import { RUNNER_CABINET } from './cabinet.ts';
import { RUNNER_CHALLENGE, reportOf } from './challenge.ts';
import { type Rival, raceNews } from './rival.ts';
import { dailySeed } from './rules/endless/state.ts';
import { type Game, newGame, type Press, press, tick } from './rules/game.ts';
import { type Lesson, lessonOf } from './rules/lesson.ts';
import { newPlayback, type Playback, trailBehind } from './rules/playback.ts';
import { type RunReplay, replayOf } from './rules/recording.ts';
import { dealSetup, isEndlessMode, type Mode } from './rules/run.ts';
import { PACE } from './settings.ts';

export interface Order {
  readonly mode: Mode;
  /** Without one, a fresh course is dealt. */
  readonly seed?: string | undefined;
  /** Takes the place of the player's own ghost. */
  readonly rival?: Rival;
}

/** Another day's daily track is an endless track like any other. */
export function orderFor(mode: Mode, seed: string | undefined): Order {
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

export interface Ending {
  readonly replay: RunReplay | undefined;
  /** Undefined until the freeze is over, since a press during it is part of the story. */
  lesson: Lesson | undefined;
  /** Undefined while the result is being saved. */
  news: readonly News[] | undefined;
}

export class Attempt {
  readonly game: Game;
  /** Arrives once earlier runs are stored, and `host.onChange` then tells of it. */
  ghost: Playback | undefined;
  /** What a win would pay; undefined in practice and in Endless. */
  readonly prize: Reward | undefined;
  readonly best: number;
  /** The game speed, in percent. */
  readonly pace: number;
  ending: Ending | undefined;
  onDecided: (ending: Ending) => void = () => {};
  private readonly host: Host;
  private readonly order: Order;

  constructor(host: Host, order: Order) {
    const { mode } = order;
    const { gameType, tiers } = RUNNER_CHALLENGE;
    this.host = host;
    this.order = order;
    this.game = newGame(dealSetup(mode, mode === 'daily' ? dailySeed(today()) : (order.seed ?? freshSeed())));
    this.prize = !isEndlessMode(mode) && isWaiting(host.profile, gameType) ? tiers[mode].reward : undefined;
    this.best = recordOf(host.profile, gameType, mode).best;
    this.pace = chosen(host.profile, PACE).value;
    if (this.rival) this.ghost = newPlayback(this.rival.replay.setup, this.rival.replay.inputs);
    else if (this.isChosenTrack && isEndlessMode(mode)) void host.write(() => this.findGhost());
  }

  private async findGhost(): Promise<void> {
    const ghost = (await loadBestRuns()).ghostFor(this.host.replays, this.game.setup);
    this.ghost = ghost && newPlayback(ghost.setup, ghost.inputs);
  }

  /** A daily race that is retried after midnight is on another track, and has none. */
  get rival(): Rival | undefined {
    const { rival } = this.order;
    return rival?.replay.setup.seed === this.game.setup.seed ? rival : undefined;
  }

  private get isChosenTrack(): boolean {
    return this.order.mode === 'daily' || this.order.seed !== undefined;
  }

  /** A tier is retried on the same course. Endless deals anew, unless its seed was chosen. */
  get retryOrder(): Order {
    return isEndlessMode(this.order.mode)
      ? this.order
      : { mode: this.order.mode, seed: this.game.setup.seed };
  }

  /** Whether a fresh course is something other than a retry. */
  get offersNewCourse(): boolean {
    return this.order.mode !== 'daily' && this.retryOrder.seed !== undefined;
  }

  press(key: Press): void {
    press(this.game, key);
    this.conclude();
  }

  /** Pauses a run in motion. */
  interrupt(): void {
    if (this.game.phase === 'running') this.press('pause');
  }

  advance(elapsedMs: number): void {
    if (!tick(this.game, (elapsedMs * this.pace) / FULL_PACE)) return;
    if (this.ghost) trailBehind(this.ghost, this.game.run);
    this.conclude();
    if (this.ending && this.game.phase === 'over') this.ending.lesson = lessonOf(this.game);
  }

  private conclude(): void {
    const { game, host } = this;
    const report = this.ending ? undefined : reportOf(game);
    if (!report) return;
    const ending: Ending = { replay: replayOf(game), lesson: undefined, news: undefined };
    const { replay } = ending;
    this.ending = ending;
    // Backing out at the start line is not a run.
    if (game.run.tick === 0) {
      ending.news = [];
      return;
    }
    void host.report({ ...report, pace: this.pace, date: today() }).then((settlement) => {
      const race = this.rival ? [raceNews(this.rival, report.score)] : [];
      ending.news = [...race, ...newsOf(settlement, host.isSaved)];
      host.onChange();
    });
    if (replay)
      void host.write(async () => (await loadBestRuns()).keepRun(host.replays, replay, this.isChosenTrack));
    this.onDecided(ending);
  }
}
