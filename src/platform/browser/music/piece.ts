// Music as data.

import { cyclic } from '../../../core/lists.ts';
import { clamp } from '../../../core/numbers.ts';

export type Voice = 'bass' | 'pad' | 'pluck' | 'lead' | 'bell' | 'kick' | 'snare' | 'hat';

export interface Part {
  readonly voice: Voice;
  /** The intensity at which it comes in. */
  readonly from: number;
  /**
   * Bars of 8 or 16 characters, apart by spaces, and repeated for ever. A hexadecimal digit is a degree of the scale,
   * `-` holds the note before, and `.` is a rest.
   */
  readonly notes: string;
  /** Its degrees count from each bar's chord, and not from the key. */
  readonly followsChords?: boolean;
}

export interface Section {
  /** Semitones from the key's note. */
  readonly scale: readonly number[];
  /** One digit a bar: the degree that its chord stands on. */
  readonly chords: string;
  readonly parts: readonly Part[];
}

export interface Piece {
  readonly beatsAMinute: number;
  /** The key's note, in semitones from the A above middle C. */
  readonly key: number;
  readonly main: Section;
  readonly boss?: Section;
}

export interface Mood {
  /** From 0 to 1. More parts come in, and the beat quickens. */
  readonly intensity: number;
  readonly isBoss?: boolean;
}

export interface Note {
  readonly voice: Voice;
  readonly semitones: number;
  readonly steps: number;
}

export const STEPS_A_BAR = 16;
const QUICKENING = 0.1;

export const MINOR = [0, 2, 3, 5, 7, 8, 10];

export const sectionOf = ({ main, boss }: Piece, { isBoss }: Mood): Section => (isBoss && boss) || main;

export const stepSeconds = ({ beatsAMinute }: Piece, { intensity }: Mood): number =>
  60 / 4 / beatsAMinute / (1 + QUICKENING * clamp(intensity, 0, 1));

/** The notes that begin on a step. */
export function notesAt(piece: Piece, mood: Mood, step: number): Note[] {
  const { scale, chords, parts } = sectionOf(piece, mood);
  const bar = Math.floor(step / STEPS_A_BAR);
  // A chord on the fifth degree or above stands below the key, so that the bass never leaps far.
  const chord = ((Number(cyclic(chords, bar)) + 3) % scale.length) - 3;
  return parts.flatMap(({ voice, from, notes, followsChords }) => {
    const signs = cyclic(notes.trim().split(/\s+/), bar);
    const stride = STEPS_A_BAR / signs.length;
    const place = (step % STEPS_A_BAR) / stride;
    const note = Number.isInteger(place) && /^[\da-f]-*/.exec(signs.slice(place))?.[0];
    if (!note || from > Math.max(0, mood.intensity)) return [];
    const degree = Number.parseInt(note.charAt(0), 16) + (followsChords ? chord : 0);
    const semitones = piece.key + cyclic(scale, degree) + 12 * Math.floor(degree / scale.length);
    return { voice, semitones, steps: note.length * stride };
  });
}

/** A chord held through each bar. */
export const pad = (from: number): Part[] =>
  ['2', '4', '7'].map((degree) => ({ voice: 'pad', from, notes: `${degree}-------`, followsChords: true }));
