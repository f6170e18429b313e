// Wind, music, chimes and avalanches, all synthesised. Nothing is told by sound alone.

import type { LiveGame } from '../../../../classroom/web/host/live-game.ts';
import { recall, remember } from '../../../../classroom/web/host/remembered.ts';
import { playMusic } from '../../../../platform/browser/music/player.ts';
import type { Event } from '../../rules/events.ts';
import type { Weather } from '../../rules/mountain.ts';
import type { Summit } from '../../rules/state.ts';
import { themeOf } from './music.ts';

type Channel = 'avalanche' | 'background';
export type Fader = Channel | 'music';

export const LOUDEST = 100;

const recalled = <Volumes extends Record<string, number>>(usual: Volumes) =>
  recall('volumes', usual, (stored) =>
    Object.values(stored).every((volume) => volume >= 0 && volume <= LOUDEST),
  );
const effects = recalled({ avalanche: 70, background: 40 });

/** Music that was never set follows the background, so a board that was silenced stays so. */
export const volumes: Record<Fader, number> = recalled({ ...effects, music: effects.background });

const GALES: Record<Weather, number> = { sunny: 0.05, snow: 0.16, blizzard: 0.5 };

const GUST_MS = 1680;

/** In semitones from middle C. */
const CHIMES: Partial<Record<Event['type'], readonly number[]>> = {
  joined: [19, 24],
  started: [7, 12, 16, 19],
  tunnelJumped: [4, 9, 16, 21],
  summit: [12, 16, 19, 24, 28],
  ended: [12, 12, 16, 19, 16, 19, 24, 24],
};

/** However large the class, each channel waits this long before it sounds again. */
const RESTS_MS: Record<Channel, number> = { avalanche: 2500, background: 1200 };

function newStudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, 3 * context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  const channels = {
    avalanche: new GainNode(context, { gain: 0 }),
    background: new GainNode(context, { gain: 0 }),
  };
  for (const channel of Object.values(channels)) channel.connect(context.destination);

  function filteredNoise(options: BiquadFilterOptions, channel: Channel) {
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const [filter, level] = [new BiquadFilterNode(context, options), new GainNode(context, { gain: 0 })];
    source.connect(filter).connect(level).connect(channels[channel]);
    source.start();
    return { source, pitch: filter.frequency, gain: level.gain };
  }
  const wind = filteredNoise({ type: 'bandpass', frequency: 400, Q: 2.5 }, 'background');

  return {
    context,
    setVolumes() {
      for (const channel of ['avalanche', 'background'] as const)
        channels[channel].gain.setTargetAtTime((volumes[channel] / LOUDEST) ** 2, context.currentTime, 0.03);
    },
    gust(strength: number) {
      wind.gain.setTargetAtTime(strength * (0.5 + Math.random()), context.currentTime, 1);
      wind.pitch.setTargetAtTime(250 + (300 + 900 * strength) * Math.random(), context.currentTime, 1);
    },
    pluck(semitones: number, loudness: number, delay = 0) {
      const start = context.currentTime + delay;
      const tone = new OscillatorNode(context, {
        type: 'triangle',
        frequency: 261.63 * 2 ** (semitones / 12),
      });
      const level = new GainNode(context, { gain: 0 });
      level.gain.setTargetAtTime(loudness, start, 0.005);
      level.gain.setTargetAtTime(0, start + 0.03, 0.25);
      tone.connect(level).connect(channels.background);
      tone.start(start);
      tone.stop(start + 2);
    },
    rumble() {
      const { source, pitch, gain } = filteredNoise({ type: 'lowpass', frequency: 2400 }, 'avalanche');
      const now = context.currentTime;
      gain.setValueCurveAtTime([0, 0.6, 0.7, 1.7, 2.2, 2, 1.7, 1.1, 0.5, 0], now, 3);
      pitch.setValueCurveAtTime([2400, 500, 700, 420, 260, 160, 90], now, 3);
      source.stop(now + 3);
    },
  };
}

let studio: ReturnType<typeof newStudio> | undefined;

export function setVolume(channel: Fader, volume: number): void {
  volumes[channel] = volume;
  remember('volumes', volumes);
  studio?.setVolumes();
}

/** Sounds are dropped while audio is asleep, or they would all play on waking. */
const awake = () => (studio?.context.state === 'running' ? studio : undefined);

export const playAvalanche = (): void => awake()?.rumble();

/** Browsers allow audio only after a gesture, and may take it back. */
function wake(): void {
  studio ??= newStudio();
  studio.setVolumes();
  studio.context.resume().catch(() => {});
}

export function playAlong(game: LiveGame<Summit>, signal: AbortSignal): void {
  for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, wake, { capture: true, signal });
  if (navigator.userActivation?.hasBeenActive) wake();

  const gusts = setInterval(() => {
    const { phase, options } = game.view ?? {};
    awake()?.gust(options && (phase === 'lobby' || phase === 'climbing') ? GALES[options.weather] : 0);
  }, GUST_MS);
  playMusic(
    themeOf(game),
    () => awake()?.context,
    () => volumes.music / LOUDEST,
    signal,
  );

  const restsUntil = { avalanche: 0, background: 0 };
  function hear(event: Event): void {
    const channel = 'centre' in event ? 'avalanche' : 'background';
    const notes = CHIMES[event.type];
    const isResting = 'pupil' in event && performance.now() < restsUntil[channel];
    if (isResting || (channel === 'background' && !notes)) return;
    restsUntil[channel] = performance.now() + RESTS_MS[channel];
    if (!notes) playAvalanche();
    for (const [index, note] of notes?.entries() ?? []) awake()?.pluck(note, 0.35, index * 0.12);
  }
  game.watch(({ events, isWhole }) => isWhole || events.forEach(hear), signal);

  signal.addEventListener('abort', () => {
    clearInterval(gusts);
    studio?.context.close().catch(() => {});
    studio = undefined;
  });
}
