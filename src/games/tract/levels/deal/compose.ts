// Composes a level from a seed: an opening, then acts that each rise to a peak and rest, and a finale.

import { at, cyclic } from '../../../../core/lists.ts';
import { lerp, modulo } from '../../../../core/numbers.ts';
import type { Random } from '../../../../core/random.ts';
import { between, chance, nextInt, pick, seededRandom, shuffled } from '../../../../core/random.ts';
import { BALANCE } from '../../rules/balance.ts';
import type { Level, LevelEvent, Segment } from '../../rules/level.ts';
import { BEAT_NAMES, dealtId } from '../dealt.ts';
import { distancesOf, spanOf } from '../totals.ts';
import { flightOf, gateRun, OPENINGS, type Phrase, teachingGates } from './phrases.ts';
import { HAVEN, PLACES, type Place } from './places.ts';

type Role = keyof typeof BEAT_NAMES;

interface Beat {
  readonly role: Role;
  readonly place: Place;
  /** From 0 to 1. */
  readonly heat: number;
}

/** How many beats rise before each act's peak. */
const ARCS: readonly (readonly number[])[] = [
  [1, 1],
  [2, 0],
  [1, 0],
  [2, 1],
  [0, 2],
];
const BOSS_CHANCE = 0.4;
const SAMPLES = 3;
/** Clear tube at each end of a beat, so that a ship that comes back at its checkpoint has time to look. */
const MARGIN = 50;
/** The opening's phrases are measured for this radius. */
const OPENING_RADIUS = 11;
const LAIR = { length: 220, radius: 13, bossAt: 130 };
const TURNS = [90, -90, 120, -120, 60, -60];

function beatsOf(random: Random): Beat[] {
  const places = shuffled(random, PLACES);
  const arc = pick(random, ARCS);
  const acts = arc.flatMap((rises, act): Beat[] => {
    const place = at(places, act);
    const top = 0.7 + 0.3 * act;
    return [
      ...Array.from(
        { length: rises },
        (_, rise): Beat => ({ role: 'rise', place, heat: (top * rise) / (rises + 1) }),
      ),
      { role: 'peak', place, heat: top },
      { role: 'rest', place: chance(random, 0.3) ? HAVEN : at(places, act + 1), heat: 0 },
    ];
  });
  const ending: Beat = {
    role: chance(random, BOSS_CHANCE) ? 'lair' : 'finale',
    place: at(places, arc.length),
    heat: 0.8,
  };
  return [{ role: 'opening', place: at(places, 0), heat: 0 }, ...acts, ending];
}

const lengthOf = (events: readonly LevelEvent[]) =>
  Math.max(...events.map((event) => Math.max(...distancesOf(event)) + spanOf(event, BALANCE)));

/** A beat states one hazard and answers it with enemies, in turn. The hotter it is, the closer they come. */
function phrasesOf(random: Random, { role, place, heat }: Beat): Phrase[] {
  if (role === 'opening') return [teachingGates(pick(random, OPENINGS))];
  if (role === 'rest') return [gateRun];
  const hazard = pick(random, place.hazards);
  const reach = Math.round(lerp(2, place.foes.length, heat));
  const foes = shuffled(random, place.foes.slice(0, reach)).map(flightOf);
  return role === 'rise'
    ? [at(foes, 0), hazard, at(foes, 1)]
    : [at(foes, 0), hazard, at(foes, 1), cyclic(foes, 2), hazard];
}

function eventsOf(random: Random, beat: Beat): LevelEvent[] {
  const { heat, role } = beat;
  // The first boss. The later ones are walls to a pilot who has not met them.
  if (role === 'lair')
    return [
      { s: MARGIN, type: 'pickup', id: 'coat' },
      { s: LAIR.bossAt, type: 'boss', id: 'guardian' },
    ];
  const hand = { theta: 30 * nextInt(random, 12), turn: pick(random, TURNS), heat };
  const gap = Math.round(lerp(46, 24, heat));
  let s = role === 'opening' ? 2 * MARGIN : MARGIN;
  const events = phrasesOf(random, beat).flatMap((phrase, index) => {
    const own = phrase({ ...hand, theta: hand.theta + index * hand.turn });
    const from = s;
    s += lengthOf(own) + gap;
    return own.map((event) => ({
      ...event,
      s: from + event.s,
      ...('theta' in event && { theta: modulo(event.theta ?? 0, 360) }),
    }));
  });
  return role === 'rest'
    ? [
        ...events,
        { s: s - gap / 2, type: 'pickup', id: pick(random, ['coat', 'coat', 'overdrive'] as const) },
      ]
    : events;
}

function segmentOf(random: Random, { role, place, heat }: Beat, length: number): Segment {
  const named = { name: BEAT_NAMES[role], biome: place.biome };
  if (role === 'lair') return { ...named, length: LAIR.length, radius: LAIR.radius };
  // A bend would throw an unsteered ship about, and perhaps through a hole.
  if (role === 'opening') return { ...named, length, radius: OPENING_RADIUS };
  const [least, most] = place.radii;
  const radius = role === 'rest' ? most : between(random, least, most);
  const sweep = role === 'rest' ? 90 : 60;
  const bend = {
    yaw: between(random, -sweep, sweep),
    pitch: between(random, -30, 30),
    wind: between(random, 4, Math.round(lerp(10, 24, heat))),
    turns: between(random, 1, 3),
  };
  const squeeze = role === 'peak' && {
    amount: between(random, 12, 24) / 100,
    at: 0.7,
    from: 90 * nextInt(random, 4),
  };
  return { ...named, length, radius, bend, ...(squeeze && { squeeze }) };
}

/** Its par is left to the flight that proves it. */
export function compose(seed: string, attempt: number): Level {
  const random = seededRandom(`tract/deal/${attempt}`, seed);
  const beats = beatsOf(random);
  // Near the wall, where a beat has just ended.
  const hideouts = shuffled(random, beats.slice(0, -1)).slice(0, SAMPLES);
  const events: LevelEvent[] = [];
  let start = 0;
  const segments = beats.map((beat) => {
    const own = eventsOf(random, beat);
    const segment = segmentOf(random, beat, Math.ceil(lengthOf(own)) + MARGIN);
    if (start > 0) events.push({ s: start, type: 'checkpoint' });
    events.push(...own.map((event) => ({ ...event, s: start + event.s })));
    start += segment.length;
    if (hideouts.includes(beat))
      events.push({
        s: start - MARGIN / 4,
        type: 'pickup',
        id: 'sample',
        theta: 45 * nextInt(random, 8),
        rho: 0.7,
      });
    return segment;
  });
  const id = dealtId(seed);
  return { schema: 1, id, name: 'A new tube', par: { time: 10_000, score: 0 }, segments, events };
}
