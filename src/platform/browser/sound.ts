import type { ZZFX } from 'zzfx';

/**
 * ZzFX's parameters, in its order: volume, randomness, frequency, attack, sustain, release, shape,
 * shape curve, slide, change of slide, pitch jump, time of the jump, repeat time, noise.
 */
export type Sound = readonly number[];

let synthesiser: typeof ZZFX | undefined;
const buffers = new Map<Sound, AudioBuffer>();

/** Only after a gesture: it opens its audio context as it loads. */
export async function loadSound(): Promise<AudioContext> {
  synthesiser ??= (await import('zzfx')).ZZFX;
  return synthesiser.audioContext;
}

/** Browsers allow audio only from a gesture, and take it back on a call or a locked screen. */
export function wakeSoundOnGestures(isWanted: () => boolean): void {
  async function wake(): Promise<void> {
    if (!isWanted()) return;
    const context = await loadSound();
    if (context.state !== 'running') await context.resume();
  }
  // A failure leaves the game silent, and the next gesture tries again.
  for (const gesture of ['keydown', 'pointerup', 'click']) {
    addEventListener(gesture, () => void wake().catch(() => {}), { capture: true });
  }
}

/** Undefined while audio is asleep. */
export const runningAudio = (): AudioContext | undefined =>
  synthesiser?.audioContext.state === 'running' ? synthesiser.audioContext : undefined;

/** `rate` raises the pitch. Sounds are dropped while audio is asleep, or they would all play on waking. */
export function playSound(sound: Sound, rate = 1): void {
  const audioContext = runningAudio();
  if (!synthesiser || !audioContext) return;
  const buffer = buffers.get(sound) ?? record(synthesiser, sound);
  buffers.set(sound, buffer);
  const source = new AudioBufferSourceNode(audioContext, { buffer, playbackRate: rate });
  source.connect(audioContext.destination);
  source.start();
}

/** Makes a sound ahead of its first use. Returns whether there was that work to do. */
export function prepareSound(sound: Sound): boolean {
  if (!synthesiser || buffers.has(sound)) return false;
  buffers.set(sound, record(synthesiser, sound));
  return true;
}

/** ZzFX's own player would copy the samples and build three nodes for every sound, within a frame. */
function record(zzfx: typeof ZZFX, sound: Sound): AudioBuffer {
  const samples = zzfx.buildSamples(...sound).map((sample) => sample * zzfx.volume);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: zzfx.sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}
