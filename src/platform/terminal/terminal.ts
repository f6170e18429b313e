import { Grid } from './grid.ts';
import type { Key } from './keys.ts';
import { Link } from './link.ts';
import { hasEntered } from './modes.ts';
import { type Display, Painter } from './painter.ts';
import { drawTooSmall, isTooSmall, type Scene } from './scene.ts';

const now = (): number => process.uptime() * 1000;

/** Node's timers count whole milliseconds and can fire up to one early, which would waste a wake-up. */
const TIMER_SLACK_MS = 0.6;
const MOST_TYPED_AHEAD = 16;

/** Shows one scene at a time, and wakes only when the scene or the player has something to do. */
export class Terminal {
  /** Whether the terminal reports key releases. */
  reportsReleases = false;
  /** Called when the player comes back to this window, in terminals that report it. */
  onFocus: () => void = () => {};
  readonly link = new Link(process.stdout, () => this.refresh());
  private readonly painter = new Painter();
  private grid = windowGrid();
  private scene: Scene | undefined;
  private abandon: ((reason: unknown) => void) | undefined;
  private stopped: { reason: unknown } | undefined;
  /** Keys that came between two scenes, for the next. */
  private readonly typedAhead: Key[] = [];
  private timer: NodeJS.Timeout | undefined;

  /** Resolves with whatever the scene hands to `finish`. */
  show<Result = void>(makeScene: (finish: (result: Result) => void) => Scene): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.stopped) throw this.stopped.reason;
      this.abandon = reject;
      this.scene = makeScene((result) => {
        this.scene = undefined;
        resolve(result);
      });
      for (const key of this.typedAhead.splice(0)) this.key(key);
      this.refresh();
    });
  }

  /** Rejects the scene that is showing, and any after it. */
  stop(reason: unknown): void {
    this.stopped ??= { reason };
    this.scene = undefined;
    clearTimeout(this.timer);
    this.abandon?.(reason);
  }

  readonly refresh = (): void => {
    clearTimeout(this.timer);
    const time = now();
    const sleep = this.scene?.advance?.(time);
    if (!this.scene || !hasEntered()) return;
    if (!this.link.isBusy) this.draw(this.scene);
    if (sleep === undefined) return;
    this.timer = setTimeout(this.refresh, Math.ceil(time + sleep - now() + TIMER_SLACK_MS));
  };

  key(key: Key): void {
    if (isTooSmall(this.grid) && key.phase !== 'release') return;
    if (!this.scene && this.typedAhead.length < MOST_TYPED_AHEAD) this.typedAhead.push(key);
    const time = now();
    // Ticks that were due before the key came must not see it.
    this.scene?.advance?.(time);
    this.scene?.key(key, time);
  }

  interrupt(): void {
    this.scene?.interrupt?.(now());
  }

  /** Draws from scratch, at the window's present size. */
  repaint(display?: Display): void {
    this.grid = windowGrid();
    this.painter.forget(display);
    if (isTooSmall(this.grid)) this.interrupt();
    this.refresh();
  }

  private draw(scene: Scene): void {
    this.grid.clear();
    if (isTooSmall(this.grid)) drawTooSmall(this.grid);
    else scene.draw(this.grid);
    const frame = this.painter.paint(this.grid);
    if (frame) this.link.send(frame);
  }
}

/** A serial line or a bare pseudo-terminal has no size, and reports 0. */
function windowGrid(): Grid {
  return new Grid(process.stdout.columns || 80, process.stdout.rows || 24);
}
