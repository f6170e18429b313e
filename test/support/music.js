// Bundled into a page, which renders each piece offline.
import { PIECE as rush } from '../../src/games/lanes/web/music.ts';
import { PIECE as maze } from '../../src/games/maze/web/music.ts';
import { PIECE as runner } from '../../src/games/runner/web/music.ts';
import { PIECE as summit } from '../../src/games/summit/web/host/music.ts';
import { PIECE as tract } from '../../src/games/tract/web/music.ts';
import { createBand } from '../../src/platform/browser/music/band.ts';
import { STEPS_A_BAR, sectionOf, stepSeconds } from '../../src/platform/browser/music/piece.ts';

const PIECES = { runner, rush, maze, tract, summit };
const RATE = 22_050;

const decibels = (samples) =>
  10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
const steepest = (samples) =>
  samples.reduce((most, sample, at) => Math.max(most, Math.abs(sample - (samples[at - 1] ?? sample))), 0);

/** Once round and one bar more, at full volume. */
window.measure = async (name, mood) => {
  const piece = PIECES[name];
  const { chords, parts } = sectionOf(piece, mood);
  const barSeconds = STEPS_A_BAR * stepSeconds(piece, mood);
  const context = new OfflineAudioContext(1, Math.ceil((chords.length + 1) * barSeconds * RATE), RATE);
  const play = createBand(context, context.destination);
  // A bar at a time, as the player does: a note that is waiting costs as much as one that sounds.
  let time = 0;
  function playBar(bar) {
    for (let step = 0; step < STEPS_A_BAR; step++) time = play(piece, mood, bar * STEPS_A_BAR + step, time);
  }
  playBar(0);
  for (let bar = 1; bar <= chords.length; bar++)
    void context.suspend(bar * barSeconds - 0.05).then(() => {
      playBar(bar);
      return context.resume();
    });
  const samples = (await context.startRendering()).getChannelData(0);
  const between = (from, to) => samples.subarray(from * barSeconds * RATE, to * barSeconds * RATE);
  const bars = Array.from(chords, (_, bar) => decibels(between(bar, bar + 1)));
  const seam = chords.length;
  const bothSidesOf = (bar) => between(bar - 1 / 8, bar + 1 / 8);
  const inner = Array.from({ length: seam - 1 }, (_, bar) => bothSidesOf(bar + 1));
  return {
    loudness: decibels(samples),
    range: Math.max(...bars) - Math.min(...bars),
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    seamDip: Math.min(...inner.map(decibels)) - decibels(bothSidesOf(seam)),
    seamClick: steepest(bothSidesOf(seam)) / Math.max(...inner.map(steepest)),
    secondTime: Math.abs(decibels(between(seam, seam + 1)) - bars[0]),
    unevenParts: parts.filter(({ notes }) => {
      const written = notes.trim().split(/\s+/);
      return chords.length % written.length > 0 || written.some((bar) => !/^([\da-f.-]{8}){1,2}$/.test(bar));
    }),
  };
};
