// Keeps a piece going a little ahead of the clock, so that a slow frame never breaks it.

import { createBand } from './band.ts';
import { type Mood, type Piece, STEPS_A_BAR } from './piece.ts';

export interface Theme {
  readonly piece: Piece;
  /** Undefined for silence. */
  mood(): Mood | undefined;
}

const LOOK_MS = 100;
const AHEAD_SECONDS = 0.3;
const FADE_SECONDS = 0.04;
const FADED_MS = 500;

/** A piece goes on from the bar where it stopped, so that many short runs hear all of it. */
const bars = new Map<Piece, number>();

/** `audio` gives a context only once a gesture has woken it. `volume` is from 0 to 1. */
export function playMusic(
  { piece, mood }: Theme,
  audio: () => AudioContext | undefined,
  volume: () => number,
  signal: AbortSignal,
): void {
  let stage: { context: AudioContext; output: GainNode; play: ReturnType<typeof createBand> } | undefined;
  let step = STEPS_A_BAR * (bars.get(piece) ?? 0);
  let time = 0;
  let wasBoss = false;

  function openStage(context: AudioContext) {
    const output = new GainNode(context, { gain: 0 });
    output.connect(context.destination);
    return { context, output, play: createBand(context, output) };
  }

  function keepUp(): void {
    const [context, now] = [audio(), mood()];
    const level = context && now && !document.hidden && !signal.aborted ? volume() : 0;
    if (context && level > 0) stage ??= openStage(context);
    stage?.output.gain.setTargetAtTime(level, stage.context.currentTime, FADE_SECONDS);
    if (!stage || !now || level === 0) return;
    const { currentTime } = stage.context;
    for (time = Math.max(time, currentTime + FADE_SECONDS); time < currentTime + AHEAD_SECONDS; step++) {
      // A boss comes and goes on a bar line, and its section starts from the top.
      if (step % STEPS_A_BAR === 0 && Boolean(now.isBoss) !== wasBoss) [step, wasBoss] = [0, !wasBoss];
      time = stage.play(piece, { ...now, isBoss: wasBoss }, step, time);
    }
    bars.set(piece, Math.floor(step / STEPS_A_BAR));
  }

  if (signal.aborted) return;
  const timer = setInterval(keepUp, LOOK_MS);
  document.addEventListener('visibilitychange', keepUp, { signal });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    keepUp();
    setTimeout(() => stage?.output.disconnect(), FADED_MS);
  });
  keepUp();
}
