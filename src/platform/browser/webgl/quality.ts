// Chooses the picture's resolution from real frame times.
import { at } from '../../../core/lists.ts';

/** Each is a share of the screen's pixels, and the frame rate that it must hold. Blur is a last resort. */
const STEPS = [
  { share: 1, fps: 48 },
  { share: 0.85, fps: 48 },
  { share: 0.7, fps: 42 },
  { share: 0.6, fps: 35 },
  { share: 0.55, fps: 34 },
  { share: 0.5, fps: 31 },
  { share: 0.44, fps: 33 },
  { share: 0.36, fps: 33 },
  { share: 0.28, fps: 33 },
];
const LOWEST = STEPS.length - 1;
/** Where a machine without a graphics card starts. Below it the picture blurs, so a short dip does not leave it. */
const SOFTWARE_STEP = 5;
const DIP_SECONDS = 2;

/** The frame rate is measured over at least this long, and this many frames. */
const SAMPLE = { seconds: 0.4, frames: 5 };
/** Seconds of good frames before a finer picture is tried. Each try that fails multiplies them, for that step. */
const FIRST_WAIT = 1;
const BACK_OFF = 6;
/** A try has held once it has lasted this long. */
const PROBATION = 5;
/** Frame times within this factor of each other are taken as the same. */
const ALIKE = 1.15;
/** The longest refresh interval of any screen. A slower frame is the game's own fault. */
const SLOWEST_SCREEN = 1 / 20;

const isScreenBound = (before: number, after: number): boolean =>
  after < SLOWEST_SCREEN && Math.max(before, after) < ALIKE * Math.min(before, after);

export class Quality {
  private step: number;
  private sample = { seconds: 0, frames: 0, longest: 0 };
  private sinceChange = 0;
  private readonly waits = STEPS.map(() => FIRST_WAIT);
  private isTrying = false;
  private slowSeconds = 0;
  /** The frame time at which the present run of steps down began. */
  private fellFrom: { step: number; time: number } | undefined;
  /** A frame time that fewer pixels did not shorten: a slow screen's, or a battery saver's. */
  private floor = 0;

  /** The frame rate above which no pixel is given up. */
  private readonly enoughFps: number;
  private readonly isAccelerated: boolean;

  /** A picture that `isLight` is drawn whole even without a graphics card, for as long as it plays well. */
  constructor(isAccelerated: boolean, isLight = false) {
    this.isAccelerated = isAccelerated;
    this.step = isAccelerated || isLight ? 0 : SOFTWARE_STEP;
    this.enoughFps = at(STEPS, isLight && !isAccelerated ? LOWEST : 0).fps;
  }

  get resolution(): number {
    return at(STEPS, this.step).share;
  }

  /** Takes the time since the last frame; 0 is a pause. */
  note(seconds: number): void {
    if (seconds <= 0) return;
    const { sample } = this;
    sample.seconds += seconds;
    sample.frames++;
    sample.longest = Math.max(sample.longest, seconds);
    if (sample.seconds < SAMPLE.seconds || sample.frames < SAMPLE.frames) return;
    this.sinceChange += sample.seconds;
    this.slowSeconds += sample.seconds;
    this.sample = { seconds: 0, frames: 0, longest: 0 };
    // One hitch says nothing of the load.
    this.judge((sample.seconds - sample.longest) / (sample.frames - 1));
  }

  private holds(step: number, time: number): boolean {
    return time <= Math.max(1 / Math.min(this.enoughFps, at(STEPS, step).fps), this.floor * ALIKE);
  }

  /** Without a graphics card a frame's time grows about as its width does, so a try with no time to spare must fail. */
  private wouldHold(finer: number, time: number): boolean {
    const isByWidth = !this.isAccelerated && time > this.floor * ALIKE;
    return this.holds(finer, isByWidth ? (time * at(STEPS, finer).share) / this.resolution : time);
  }

  private judge(time: number): void {
    if (time * ALIKE < this.floor) this.floor = 0;
    if (!this.holds(this.step, time)) {
      this.fall(time);
      return;
    }
    this.slowSeconds = 0;
    if (this.isTrying && this.sinceChange >= PROBATION) {
      this.isTrying = false;
      this.waits[this.step] = FIRST_WAIT;
    }
    this.fellFrom = undefined;
    const finer = this.step - 1;
    if (finer < 0 || this.sinceChange < at(this.waits, finer) || !this.wouldHold(finer, time)) return;
    // A step that is fast enough to leave for a finer one has passed its probation.
    this.waits[this.step] = FIRST_WAIT;
    this.isTrying = true;
    this.moveTo(finer);
  }

  private fall(time: number): void {
    const isNear = this.holds(this.step, time / 1.4);
    if (this.step === SOFTWARE_STEP && isNear && this.slowSeconds < DIP_SECONDS) return;
    if (this.isTrying) this.waits[this.step] = at(this.waits, this.step) * BACK_OFF;
    const stride = this.isTrying || isNear || this.step + 1 === SOFTWARE_STEP ? 1 : 2;
    this.isTrying = false;
    this.fellFrom ??= { step: this.step, time };
    if (this.step < LOWEST) this.moveTo(Math.min(LOWEST, this.step + stride));
    else if (this.fellFrom.step < LOWEST && isScreenBound(this.fellFrom.time, time)) {
      this.floor = time;
      this.moveTo(this.fellFrom.step);
      this.fellFrom = undefined;
    }
  }

  private moveTo(step: number): void {
    this.step = step;
    this.sinceChange = 0;
    this.slowSeconds = 0;
  }
}
