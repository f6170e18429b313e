// The mountain on a canvas. It is told what changed, and draws each frame.
import { isKindTo, upperHalf } from '../../../../../classroom/web/host/kindness.ts';

import { LARGE_CLASS } from '../../../../../classroom/web/host/live-game.ts';
import { at } from '../../../../../core/lists.ts';
import { clamp } from '../../../../../core/numbers.ts';
import { bake, contextOf, newPen, type Picture } from '../../../../../platform/browser/pen.ts';
import type { Event } from '../../../rules/events.ts';
import { checkpointBelow, dangerAt } from '../../../rules/mountain.ts';
import { DEFAULT_OPTIONS, type Options } from '../../../rules/options.ts';
import type { BoardView } from '../../../rules/views.ts';
import { paintCourse } from './course.ts';
import {
  AVALANCHE_MS,
  type Avalanche,
  drawAvalanche,
  drawConfetti,
  drawFlag,
  drawSnowfall,
  drawSparkle,
  SPARKLE_MS,
} from './effects.ts';
import { paintCloud, paintMountain, paintSky } from './landscape.ts';
import { moveTag, placeTags, type Tag } from './name-tags.ts';
import { CHECKPOINT_YELLOW, LOOKS, WHITE } from './palette.ts';
import { scatter } from './pixels.ts';
import { layTrail, pointAt, type Trail } from './trail.ts';
import {
  drawHeadCount,
  drawWalker,
  type Gait,
  isMoving,
  MOST_ON_A_TILE,
  newWalker,
  sendOn,
  shareTiles,
  type Walker,
} from './walkers.ts';

/** The picture is about this many of its own pixels, each a whole number of the screen's. */
const USUAL_SIZE = { width: 450, height: 315 };
const LEADERS_NAMED = 10;
/** Beyond this many on the move, a climber just appears on its new tile. */
const MOST_MOVING = LARGE_CLASS + LEADERS_NAMED;
const MOST_AVALANCHES = 3;
const MOST_SPARKLES = 8;
const ARRANGE_EVERY_MS = 250;

const GAITS: Partial<Record<Event['type'], Gait>> = { avalanche: 'fall', tunnelJumped: 'burrow' };
const SPARKLES: Partial<Record<Event['type'], string>> = {
  checkpoint: CHECKPOINT_YELLOW,
  summit: CHECKPOINT_YELLOW,
  shieldEarned: '#5fd6c8',
  shieldUsed: '#5fd6c8',
  compassWon: WHITE,
};

function paintLand(trail: Trail, { weather }: Options) {
  const look = LOOKS[weather];
  const clouds = [1, 2, 3, 4, 5, 6].map((seed) => paintCloud(look, seed));
  return { trail, look, clouds, sky: paintSky(trail, look), mountain: paintMountain(trail, look) };
}

export class Scene {
  /** It has the picture's own pixels, and the browser enlarges it. */
  readonly canvas = bake(1, 1, () => {});
  readonly #world = newPen(contextOf(this.canvas));
  readonly #walkers = new Map<number, Walker>();
  #options = DEFAULT_OPTIONS;
  #phase: BoardView['phase'] = 'lobby';
  #scale = 1;
  #land: ReturnType<typeof paintLand> | undefined;
  #course: Picture | undefined;
  #avalanches: Avalanche[] = [];
  #sparkles: { pupil: number; colour: string; since: number }[] = [];
  #order: Walker[] = [];
  #headCounts: Picture | undefined;
  #tags: Tag[] = [];
  #isArranged = false;
  #arrangedAt = 0;
  #drawnAt = 0;

  resize(width: number, height: number): void {
    this.#scale = Math.max(1, Math.round(Math.min(width / USUAL_SIZE.width, height / USUAL_SIZE.height)));
    this.canvas.width = Math.ceil(width / this.#scale);
    this.canvas.height = Math.ceil(height / this.#scale);
    this.#land = undefined;
    this.#isArranged = false;
  }

  /** A whole view is where things stand, so its events are not acted out. */
  show({ options, phase, climbers, events, isWhole }: BoardView & { isWhole: boolean }, now: number): void {
    if (options.weather !== this.#options.weather) this.#land = undefined;
    if (JSON.stringify(options) !== JSON.stringify(this.#options)) this.#course = undefined;
    this.#options = options;
    this.#phase = phase;
    this.#isArranged = false;
    if (isWhole) this.#walkers.clear();
    const gaits = new Map<number, Gait>();
    for (const event of isWhole ? [] : events) {
      const gait = GAITS[event.type];
      if (gait && 'pupil' in event) gaits.set(event.pupil, gait);
      this.#actOut(event, now);
    }
    this.#move(climbers, gaits, now);
  }

  #move(climbers: BoardView['climbers'], gaits: ReadonlyMap<number, Gait>, now: number): void {
    let moving = this.#order.filter((walker) => isMoving(walker, now)).length;
    for (const climber of climbers) {
      const walker = this.#walkers.get(climber.id) ?? newWalker(climber);
      const setsOff = climber.tile !== walker.climber.tile && !isMoving(walker, now);
      const isSeen = !setsOff || this.#tags.some((tag) => tag.walker === walker) || moving++ < MOST_MOVING;
      sendOn(walker, climber, gaits.get(climber.id) ?? 'walk', now);
      if (!isSeen) walker.since = Number.NEGATIVE_INFINITY;
      if (climber.isRemoved) this.#walkers.delete(climber.id);
      else this.#walkers.set(climber.id, walker);
    }
  }

  #actOut(event: Event, since: number): void {
    const colour = SPARKLES[event.type];
    if (colour && 'pupil' in event && this.#sparkles.length < MOST_SPARKLES)
      this.#sparkles.push({ pupil: event.pupil, colour, since });
    if (!('centre' in event)) return;
    const { centre } = event;
    const isRunning = this.#avalanches.some((other) => other.centre === centre && since - other.since < 1000);
    if (event.type !== 'hostAvalanche' && (isRunning || this.#avalanches.length >= MOST_AVALANCHES)) return;
    this.#avalanches.push({
      centre,
      since,
      to: 'to' in event ? event.to : checkpointBelow(this.#options, centre),
    });
  }

  get #textSize(): number {
    const size =
      this.#scale *
      Math.min(this.canvas.height / 46, this.canvas.width / 64) *
      (this.#order.length > 20 ? 0.86 : 1.1);
    return Math.round(Math.max(size, 12 * devicePixelRatio));
  }

  #arrange(trail: Trail, now: number): void {
    this.#order = [...this.#walkers.values()].sort(
      ({ climber: left }, { climber: right }) =>
        right.tile - left.tile || (left.arrival ?? 0) - (right.arrival ?? 0),
    );
    const crowds = shareTiles(this.#order);
    const isLarge = this.#order.length > LARGE_CLASS;
    const isCounted = (tile: number) => (isLarge || tile === 0) && at(crowds, tile) > MOST_ON_A_TILE;
    this.#headCounts = bake(trail.width, trail.height, (pen) => {
      for (const [tile, crowd] of crowds.entries())
        if (isCounted(tile)) drawHeadCount(pen, at(trail.tiles, tile), crowd);
    });

    const isRacing = this.#phase === 'climbing' || this.#phase === 'paused';
    const climbers = this.#order.map(({ climber }) => climber);
    const lowestNamed =
      (isKindTo(climbers, this.#options) && climbers[upperHalf(climbers.length) - 1]?.tile) || 0;
    const named = this.#order
      .slice(0, isLarge ? LEADERS_NAMED : undefined)
      .filter(({ climber }) => climber.tile >= lowestNamed)
      .filter(({ climber }) => isRacing && (climber.tile > 0 || !isCounted(0)));
    const isDanger = (tile: number) => dangerAt(this.#options, tile) !== undefined;
    const tags = placeTags(trail, this.#scale, this.#textSize, named, isDanger, this.#tags);
    for (const { art } of this.#tags) if (!tags.some((tag) => tag.art === art)) art.remove();
    for (const { art } of tags) if (!art.isConnected) this.canvas.after(art);
    this.#tags = tags;
    this.#isArranged = true;
    this.#arrangedAt = now;
  }

  #drawLand(ms: number): ReturnType<typeof paintLand> {
    if (!this.#land) this.#course = undefined;
    this.#land ??= paintLand(layTrail(this.canvas.width, this.canvas.height), this.#options);
    const { trail, look, sky, clouds, mountain } = this.#land;
    this.#course ??= bake(trail.width, trail.height, (pen) => paintCourse(pen, trail, this.#options));
    const pen = this.#world;
    pen.context.drawImage(sky, 0, 0);
    for (const [index, cloud] of clouds.entries()) {
      const drift = (ms / 1000) * Math.sqrt(look.wind) * (0.6 + scatter(index, 1));
      const x = ((trail.width * index * 0.38 + drift) % (trail.width + cloud.width)) - cloud.width;
      pen.context.drawImage(cloud, Math.round(x), Math.round(trail.height * (0.03 + 0.065 * index)));
    }
    pen.context.drawImage(mountain, 0, 0);
    // Behind the path, or the flakes would turn one number into another.
    drawSnowfall(pen, trail, look, ms);
    if (this.#phase !== 'ended') pen.context.drawImage(this.#course, 0, 0);
    drawFlag(pen, trail, ms);
    return this.#land;
  }

  #drawHappenings(trail: Trail, now: number, isCalm: boolean): void {
    const pen = this.#world;
    this.#avalanches = this.#avalanches.filter(({ since }) => now - since < AVALANCHE_MS);
    this.#sparkles = this.#sparkles.filter(({ since }) => now - since < SPARKLE_MS);
    // With reduced motion, an avalanche is a still picture of itself.
    for (const avalanche of this.#avalanches)
      drawAvalanche(pen, trail, avalanche, isCalm ? avalanche.since + AVALANCHE_MS / 3 : now);
    const hasKit = this.#order.length <= LARGE_CLASS;
    for (const walker of this.#order)
      drawWalker(pen, trail, walker, isCalm ? Number.POSITIVE_INFINITY : now, hasKit);
    if (this.#headCounts) pen.context.drawImage(this.#headCounts, 0, 0);
    if (isCalm) return;
    for (const { pupil, colour, since } of this.#sparkles) {
      const tile = this.#walkers.get(pupil)?.climber.tile ?? 0;
      drawSparkle(pen, pointAt(trail, tile), colour, Math.max(0, now - since));
    }
  }

  draw(now: number, isCalm: boolean): void {
    const { trail } = this.#drawLand(isCalm ? 0 : now);
    if (!this.#isArranged && now - this.#arrangedAt > ARRANGE_EVERY_MS) this.#arrange(trail, now);
    if (this.#phase === 'ended') drawConfetti(this.#world, trail, isCalm ? 0 : now);
    else this.#drawHappenings(trail, now, isCalm);

    const glide = isCalm ? 1 : clamp((now - this.#drawnAt) / 180, 0, 1);
    for (const tag of this.#tags)
      moveTag(this.#world, trail, this.#scale, tag, isCalm ? Number.POSITIVE_INFINITY : now, glide);
    this.#drawnAt = now;
  }
}
