// Turns notes into sound, on a live audio context or an offline one.

import { mapValues } from '../../../core/lists.ts';
import { type Mood, type Note, notesAt, type Piece, stepSeconds, type Voice } from './piece.ts';

interface Instrument {
  readonly wave: OscillatorType | 'noise';
  readonly octave: number;
  readonly level: number;
  /** In seconds, to full level. */
  readonly attack: number;
  /** The time constant of its fall while it is held. */
  readonly decay: number;
  readonly filter: BiquadFilterOptions;
}

const below = (frequency: number): BiquadFilterOptions => ({ type: 'lowpass', frequency });

const INSTRUMENTS: Readonly<Record<Voice, Instrument>> = {
  // Bright enough to be heard on a phone's speaker.
  bass: { wave: 'sawtooth', octave: -2, level: 0.17, attack: 0.005, decay: 0.35, filter: below(520) },
  pad: { wave: 'sawtooth', octave: -1, level: 0.028, attack: 0.25, decay: 4, filter: below(1100) },
  pluck: { wave: 'triangle', octave: 0, level: 0.13, attack: 0.004, decay: 0.3, filter: below(3500) },
  lead: { wave: 'square', octave: -1, level: 0.055, attack: 0.01, decay: 0.9, filter: below(2400) },
  bell: { wave: 'sine', octave: 1, level: 0.05, attack: 0.003, decay: 0.16, filter: below(8000) },
  kick: { wave: 'sine', octave: 0, level: 0.3, attack: 0.002, decay: 0.05, filter: below(400) },
  snare: {
    wave: 'noise',
    octave: 0,
    level: 0.2,
    attack: 0.002,
    decay: 0.045,
    filter: { type: 'bandpass', frequency: 1900 },
  },
  hat: {
    wave: 'noise',
    octave: 0,
    level: 0.05,
    attack: 0.002,
    decay: 0.015,
    filter: { type: 'highpass', frequency: 7000 },
  },
};

const CONCERT_A = 440;
const KICK = { from: 150, to: 48, fall: 0.02 };
/** The time constant of a note's end, and how many of those it takes to be silent. */
const RELEASE = 0.025;
const SILENT_AFTER = 8;

let noise: AudioBuffer | undefined;

/** One serves every band, since each retry makes a new band. */
function noiseFor(context: BaseAudioContext): AudioBuffer {
  if (noise) return noise;
  noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1));
  return noise;
}

export function createBand(context: BaseAudioContext, output: AudioNode) {
  const filters = mapValues(INSTRUMENTS, ({ filter }) => new BiquadFilterNode(context, filter));
  for (const filter of Object.values(filters)) filter.connect(output);

  function sourceOf({ voice, semitones }: Note, time: number): AudioScheduledSourceNode {
    const { wave, octave } = INSTRUMENTS[voice];
    if (wave === 'noise')
      return new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
    const frequency = voice === 'kick' ? KICK.from : CONCERT_A * 2 ** (octave + semitones / 12);
    const tone = new OscillatorNode(context, { type: wave, frequency });
    if (voice === 'kick') tone.frequency.setTargetAtTime(KICK.to, time, KICK.fall);
    return tone;
  }

  /** Plays one step of a piece at `time`, and returns the time of the next. */
  return (piece: Piece, mood: Mood, step: number, time: number): number => {
    const seconds = stepSeconds(piece, mood);
    for (const note of notesAt(piece, mood, step)) {
      const { level, attack, decay } = INSTRUMENTS[note.voice];
      const end = time + Math.max(attack, note.steps * seconds - RELEASE);
      const [source, envelope] = [sourceOf(note, time), new GainNode(context, { gain: 0 })];
      envelope.gain
        .setValueAtTime(0, time)
        .linearRampToValueAtTime(level, time + attack)
        .setTargetAtTime(0, time + attack, decay)
        .setTargetAtTime(0, end, Math.min(decay, RELEASE));
      source.connect(envelope).connect(filters[note.voice]);
      source.start(time);
      source.stop(end + SILENT_AFTER * RELEASE);
    }
    return time + seconds;
  };
}
