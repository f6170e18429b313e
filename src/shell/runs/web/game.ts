// What a game on a track adds in a browser: its picture, its controls and its words.

import type { ComponentChildren } from 'preact';
import type { Stretch } from '../../../core/playback.ts';
import type { GestureListener } from '../../../platform/browser/gestures.ts';
import type { Theme } from '../../../platform/browser/music/player.ts';
import type { Host } from '../../host.ts';
import type { GameControls } from '../../web/arcade.ts';
import type { Painter } from '../../web/play-frame.tsx';
import type { GameInput } from '../../web/use-session.ts';
import type { Attempt } from '../attempt.ts';
import type { Mode, RunGame, RunTypes } from '../game.ts';

/** All that one frame shows. */
export interface Moment<T extends RunTypes = RunTypes> {
  readonly run: T['run'];
  /** While the run is being played. */
  readonly game?: T['game'];
  /** How far time has gone toward the next tick, from 0 to 1. */
  readonly blend: number;
  readonly ghost: T['run'] | undefined;
  /** A stretch of floor to light up: where a move can be made. */
  readonly mark: Stretch | undefined;
  readonly isPaused: boolean;
}

/** What the view shows, and who hears of touches on it. */
export interface ViewSource<T extends RunTypes = RunTypes> extends Partial<GestureListener> {
  /** Moves on to `nowMs`. */
  momentAt(nowMs: number): Moment<T>;
  /** Nothing can be shown just now. */
  pause(): void;
}

/** A move that a newcomer is talked through. */
export interface Hint {
  readonly action: string;
  readonly text: string;
  readonly floor: Stretch;
}

/** Turns keys, buttons and touches into one attempt's presses. */
export interface Controller extends Omit<GameInput<string>, 'press'>, Omit<GestureListener, 'tap'> {
  advance(nowMs: number): void;
  /** Returns whether the game took it. `jump` also leaves the start line. */
  press(action: string, isRepeat?: boolean): boolean;
  tap(): void;
  /** Spares a retry the wait for its first obstacle. */
  skipLeadIn?(): void;
  hint(): Hint | undefined;
}

/** The figures over the picture. A tier has `progress`. */
export interface Figures {
  readonly score: string;
  readonly place: string;
  readonly progress?: { readonly label: string; readonly value: number; readonly most: number } | undefined;
  readonly combo: number;
  readonly power: 'magnet' | 'shield' | 'jetpack' | null | undefined;
}

export interface WebRunGame<T extends RunTypes = RunTypes> extends RunGame<T>, GameControls<string> {
  readonly canvasLabel: string;
  /** Throws a Refusal if it cannot draw. The picture outlives retries and lessons. */
  paint(
    canvas: HTMLCanvasElement,
    host: Host,
    source: () => ViewSource<T> | null,
    signal: AbortSignal,
  ): Painter;
  loadTheme(run: T['run']): Promise<Theme>;
  controllerOf(attempt: Attempt<T>): Controller;
  /** On-screen buttons beside the picture. */
  Pads?(props: { controller: Controller; tap(): void }): ComponentChildren;
  /** How to play, on the start card. */
  Help(props: { keys(action: string): () => ComponentChildren }): ComponentChildren;
  figuresOf(run: T['run'], mode: Mode): Figures;
  endingOf(run: T['run']): { title: string; message: string };
  missText(miss: T['miss']): string;
  roomText(miss: T['miss']): string;
}
