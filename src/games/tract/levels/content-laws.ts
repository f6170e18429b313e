// The laws of what a level holds, which only warn for a skeleton, and the checks that only ever warn.
import * as say from '../../../messages/compiled/codes/level.ts';
import type { Coded } from '../../../messages/format.ts';
import { isZone } from '../rules/hazards.ts';
import type { LevelEvent } from '../rules/level.ts';
import { eventPlace, type Finding, finding, quoted, rounded, segmentPlace } from './findings.ts';
import { timesOf } from './pace.ts';
import { ROUNDING } from './shape-laws.ts';
import { SHIPPED } from './shipped.ts';
import { advice } from './spelling.ts';
import { killBudget, legsOf, phaseLimit, type Survey } from './survey.ts';
import { isPlaced } from './totals.ts';

const MOST_SECONDS_LOST = 30;

/** What a death can cost in each stretch between checkpoints, and in a phase of the boss. */
export function deathCosts(surveyed: Survey): { place: string; seconds: number; boss?: string }[] {
  const { level, boss, tuning } = surveyed;
  const legs = legsOf(surveyed).map(({ from, to, seconds }) => ({
    place: say.betweenDistances({ from: rounded(from), to: rounded(to) }).text,
    seconds,
  }));
  if (!boss) return legs;
  const place = eventPlace(level.events.indexOf(boss), boss.s);
  return [...legs, { place, boss: boss.id, seconds: phaseLimit(boss, tuning) }];
}

export function checkpointLaw(surveyed: Survey): Finding[] {
  const allowed = { most: MOST_SECONDS_LOST, units: MOST_SECONDS_LOST * surveyed.tuning.flight.cruiseSpeed };
  return deathCosts(surveyed)
    .filter(({ seconds }) => seconds > MOST_SECONDS_LOST + ROUNDING)
    .map(({ place, seconds, boss }) => {
      const cost = { seconds: rounded(seconds), ...allowed };
      return finding('checkpoints', place, boss ? say.longPhase({ boss, ...cost }) : say.longGap(cost));
    });
}

export function parScoreLaw(surveyed: Survey): Finding[] {
  const { score } = surveyed.level.par;
  const budget = killBudget(surveyed);
  return score > budget ? [finding('par', 'par.score', say.parScoreTooHigh({ score, budget }))] : [];
}

function parTimeWarnings(surveyed: Survey): Finding[] {
  const { time } = surveyed.level.par;
  const { speedrun } = timesOf(surveyed);
  return time < speedrun ? [finding('par', 'par.time', say.parTimeTooShort({ time, speedrun }))] : [];
}

function nextWarnings({ level: { next } }: Survey): Finding[] {
  const ids = SHIPPED.map(({ id }) => id);
  if (!next || ids.includes(next)) return [];
  return [finding('next', 'next', say.unknownNext({ id: quoted(next), advice: advice(next, ids) }))];
}

function unusedField(event: LevelEvent, { tuning }: Survey): Coded | undefined {
  if (event.type === 'boss' && event.span !== undefined && tuning.bosses[event.id].speed === 0) {
    return say.unusedBossSpan({ boss: event.id });
  }
  if (event.type === 'hazard' && event.span !== undefined && !isZone(event.id)) {
    return say.unusedHazardSpan({ hazard: event.id });
  }
  const isStacked = isPlaced(event) && (event.count ?? 1) > 1 && !event.spread && !event.turn;
  return isStacked ? say.stackedGroup({ count: event.count ?? 1 }) : undefined;
}

export function findWarnings(surveyed: Survey): Finding[] {
  const { segments, events } = surveyed.level;
  const squeezes = segments.flatMap(({ name, squeeze }, index) =>
    squeeze?.at === 0 || squeeze?.at === 1
      ? [finding('unused', segmentPlace(index, name), say.unusedSqueeze({ at: squeeze.at }))]
      : [],
  );
  const unused = events.flatMap((event, index) => {
    const message = unusedField(event, surveyed);
    return message ? [finding('unused', eventPlace(index, event.s), message)] : [];
  });
  return [...nextWarnings(surveyed), ...parTimeWarnings(surveyed), ...squeezes, ...unused];
}
