// The laws of what a level holds, which only warn for a skeleton, and the slips that only ever warn.
import { isZone } from '../rules/hazards.ts';
import type { LevelEvent } from '../rules/level.ts';
import { isPlaced } from './excess.ts';
import { eventPlace, type Finding, finding, quoted, rounded, segmentPlace } from './findings.ts';
import { timesOf } from './pace.ts';
import { ROUNDING } from './shape-laws.ts';
import { SHIPPED } from './shipped.ts';
import { advice } from './spelling.ts';
import { killBudget, legsOf, phaseLimit, type Survey } from './survey.ts';

const MOST_SECONDS_LOST = 30;

/** What a death can cost in each stretch between checkpoints, and in a phase of the boss. */
export function deathCosts(surveyed: Survey): { place: string; what: string; seconds: number }[] {
  const { level, boss, tuning } = surveyed;
  const legs = legsOf(surveyed).map(({ from, to, seconds }) => ({
    place: `s ${rounded(from)} to ${rounded(to)}`,
    what: 'the gap between checkpoints',
    seconds,
  }));
  if (!boss) return legs;
  const place = eventPlace(level.events.indexOf(boss), boss.s);
  return [...legs, { place, what: `each phase of the ${boss.id}`, seconds: phaseLimit(boss, tuning) }];
}

export function checkpointLaw(surveyed: Survey): Finding[] {
  const allowed = `${MOST_SECONDS_LOST} s (${MOST_SECONDS_LOST * surveyed.tuning.flight.cruiseSpeed} units)`;
  return deathCosts(surveyed)
    .filter(({ seconds }) => seconds > MOST_SECONDS_LOST + ROUNDING)
    .map(({ place, what, seconds }) =>
      finding(
        'checkpoints',
        place,
        `${what} takes ${rounded(seconds)} s at par pace, and a death may cost ${allowed}`,
      ),
    );
}

export function parScoreLaw(surveyed: Survey): Finding[] {
  const { score } = surveyed.level.par;
  const budget = killBudget(surveyed);
  return score > budget ? [finding('par', 'par.score', `${score} is over the kill budget of ${budget}`)] : [];
}

function parTimeSlips(surveyed: Survey): Finding[] {
  const { time } = surveyed.level.par;
  const { speedrun } = timesOf(surveyed);
  return time < speedrun
    ? [finding('par', 'par.time', `${time} s is under the ${speedrun} s of a speedrun`)]
    : [];
}

function nextSlips({ level: { next } }: Survey): Finding[] {
  const ids = SHIPPED.map(({ id }) => id);
  if (!next || ids.includes(next)) return [];
  return [finding('next', 'next', `there is no level ${quoted(next)} (${advice(next, ids)})`)];
}

function idleField(event: LevelEvent, { tuning }: Survey): string | undefined {
  if (event.type === 'boss' && event.span !== undefined && tuning.bosses[event.id].speed === 0) {
    return `span does nothing, as the ${event.id} does not flee`;
  }
  if (event.type === 'hazard' && event.span !== undefined && !isZone(event.id)) {
    return `span does nothing, as ${event.id} is no zone`;
  }
  const isHeap = isPlaced(event) && (event.count ?? 1) > 1 && !event.spread && !event.turn;
  return isHeap ? `its ${event.count} members are all in one place: give it a spread or a turn` : undefined;
}

export function findSlips(surveyed: Survey): Finding[] {
  const { segments, events } = surveyed.level;
  const squeezes = segments.flatMap(({ name, squeeze }, index) =>
    squeeze?.at === 0 || squeeze?.at === 1
      ? [
          finding(
            'unused',
            segmentPlace(index, name),
            `a squeeze at ${squeeze.at} has no room, and does nothing`,
          ),
        ]
      : [],
  );
  const idle = events.flatMap((event, index) => {
    const message = idleField(event, surveyed);
    return message ? [finding('unused', eventPlace(index, event.s), message)] : [];
  });
  return [...nextSlips(surveyed), ...parTimeSlips(surveyed), ...squeezes, ...idle];
}
