import { at } from '../../core/lists.ts';
import { shuffledOptions } from '../../questions/option-order.ts';
import { stopClock, timeFor } from './clock.ts';
import { draw } from './deck.ts';
import type { Classroom, Event, GameTypes, LessonHappening } from './game.ts';
import { type Lesson, type Pupil, presentPupils, type Step } from './lesson.ts';
import type { LessonOptions } from './options.ts';

const FEED_LENGTH = 60;

export const PHASE_CHANGES = {
  start: { from: ['lobby'], to: 'climbing', event: 'started' },
  pause: { from: ['climbing'], to: 'paused', event: 'paused' },
  resume: { from: ['paused'], to: 'climbing', event: 'resumed' },
  end: { from: ['lobby', 'climbing', 'paused'], to: 'ended', event: 'ended' },
} as const;

/** A command in progress. The game sees it as its `Classroom`. */
export class Change implements Classroom {
  readonly lesson: Lesson;
  readonly now: number;
  readonly events: Event[] = [];
  /** The pupils whose screens may differ. Their clocks stand until the command is done. */
  readonly touched = new Set<Pupil>();
  hasArrival = false;
  hasNewEnding = false;

  constructor(lesson: Lesson, time: number) {
    this.lesson = lesson;
    this.now = Math.max(time, lesson.now);
  }

  get state() {
    return this.lesson.state;
  }

  get options() {
    return this.lesson.options;
  }

  get pace() {
    return this.lesson.pace;
  }

  get random() {
    return this.lesson.random;
  }

  get questionCount() {
    return this.lesson.questions.length;
  }

  get isRunning() {
    return this.lesson.phase === 'climbing';
  }

  players(): unknown[] {
    return presentPupils(this.lesson).map(({ player }) => player);
  }

  steps(id: number): Step[] {
    return at(this.lesson.pupils, id).steps;
  }

  ask(id: number, purpose: string, round = 1): void {
    const { pupils, questions, random } = this.lesson;
    const { deck, steps } = at(pupils, id);
    const question = draw(deck, questions.length, random);
    const options = shuffledOptions(at(questions, question), random);
    const wholeMs = timeFor(at(questions, question), at(pupils, id));
    steps.push({
      kind: 'question',
      purpose,
      round,
      question,
      options,
      wholeMs,
      leftMs: wholeMs,
      refundedMs: 0,
    });
  }

  touch(pupil: Pupil): void {
    stopClock(pupil, this.now);
    this.touched.add(pupil);
  }

  touchAll(): void {
    for (const pupil of presentPupils(this.lesson)) this.touch(pupil);
  }

  setOptions(options: LessonOptions): void {
    this.lesson.options = options;
  }

  setPhase(type: keyof typeof PHASE_CHANGES): void {
    this.touchAll();
    this.lesson.phase = PHASE_CHANGES[type].to;
    this.announce({ type: PHASE_CHANGES[type].event });
  }

  interrupt(id: number, step?: GameTypes['step']): void {
    const pupil = at(this.lesson.pupils, id);
    this.touch(pupil);
    if (!step) return;
    pupil.steps.unshift(step);
    pupil.turn++;
  }

  finish(id: number): number {
    const pupil = at(this.lesson.pupils, id);
    this.hasArrival = true;
    this.lesson.finishers++;
    pupil.arrival = ++this.lesson.arrivals;
    return pupil.arrival;
  }

  announce(happening: LessonHappening | GameTypes['happening']): void {
    const { game, feed, playedMs } = this.lesson;
    const event = { id: ++this.lesson.eventCount, atMs: playedMs, ...happening };
    this.events.push(event);
    if (!game.routineEvents.includes(event.type) && feed.push(event) > FEED_LENGTH) feed.shift();
  }
}
