// One line at a time: why the ship was lost, what the boss is about to do, or a lesson.
import * as say from '../../../../messages/compiled/tract-hud.ts';
import { distancesOf } from '../../levels/totals.ts';
import type { Hint } from '../../rules/level.ts';
import { type Cue, isFighting, isWreckedHere, type State } from '../../rules/state.ts';
import type { Flight } from '../flight.ts';
import type { Skill } from './control-names.tsx';

interface CaptionText {
  readonly tone: 'danger' | 'chance' | 'lesson';
  readonly text: string;
  readonly skill?: Skill | undefined;
}

const SKILL_TAUGHT: Partial<Record<Hint, Skill>> = {
  steer: 'steer',
  gates: 'steer',
  shoot: 'fire',
  charge: 'fire',
  roll: 'roll',
  boost: 'boost',
  brake: 'brake',
};

/** A lesson shows from this far before its event, until the last of the event's group. */
const LESSON_LENGTH = 80;
const NEWS_TICKS = 80;
const ACID_TICKS = 40;
/** Why the ship was lost is shown for so long, and then what may help. */
const DEATH_TICKS = 150;
const ADVICE_TICKS = 200;
/** From one checkpoint. */
const WRECKS_WHEN_STUCK = 3;

function bossCaption({ boss, ship, setup }: State): CaptionText | undefined {
  if (!boss) return undefined;
  const { kind, stance } = boss;
  const skill = setup.tuning.bosses[kind].speed > 0 ? 'boost' : undefined;
  if (stance === 'entering') return { tone: 'lesson', text: say.bosses[kind].threat, skill };
  if (stance === 'warning' || stance === 'striking')
    return { tone: 'danger', text: say.warnings[boss.attack] };
  if (stance !== 'open') return undefined;
  return skill && boss.s - ship.s > setup.tuning.ship.range
    ? { tone: 'lesson', text: say.outOfRange, skill }
    : { tone: 'chance', text: say.open };
}

function lessonCaption({ setup, ship }: State): CaptionText | undefined {
  const { events } = setup.level;
  const taught = events.find((event) => {
    const first = Math.max(event.s, LESSON_LENGTH);
    if (!event.hint || ship.s < first - LESSON_LENGTH) return false;
    return ship.s < Math.max(first, ...distancesOf(event));
  });
  if (!taught?.hint) return undefined;
  const { hint, s } = taught;
  const isAmidHazards = events.some(
    (event) => event.type === 'hazard' && Math.abs(event.s - s) < LESSON_LENGTH,
  );
  const text = hint === 'gates' && isAmidHazards ? say.safeWay : say.lessons[hint];
  return { tone: 'lesson', text, skill: SKILL_TAUGHT[hint] };
}

function adviceAfterWreck(state: State): CaptionText | undefined {
  if (isWreckedHere(state, WRECKS_WHEN_STUCK)) return { tone: 'lesson', text: say.stuck };
  return isFighting(state) ? { tone: 'lesson', text: say.chargeHelp, skill: 'fire' } : undefined;
}

export function captionOf({
  state,
  cuedAt,
  phase,
  plan,
}: Pick<Flight, 'state' | 'cuedAt' | 'phase' | 'plan'>): CaptionText | undefined {
  if (phase !== 'playing') return undefined;
  const isFresh = (kind: Cue['kind'], ticks: number) => state.tick < (cuedAt[kind] ?? -ticks) + ticks;
  const cause = state.deaths.at(-1)?.cause;
  const boss = bossCaption(state);
  const isWarned = boss?.tone === 'danger' && state.ship.wreckTicks === 0;
  if (cause && isFresh('death', DEATH_TICKS) && !isWarned) {
    const isGround = cause === 'worn' && state.boss?.kind === 'blockage';
    return { tone: 'danger', text: isGround ? say.groundDown : say.deaths[cause] };
  }
  if (isFresh('corrode', ACID_TICKS) && !isWarned) return { tone: 'danger', text: say.inAcid };
  const isTaught = plan.pilot === 'player' && !isWarned;
  const advice =
    isTaught && isFresh('death', DEATH_TICKS + ADVICE_TICKS) ? adviceAfterWreck(state) : undefined;
  const caption = advice ?? boss ?? (isTaught ? lessonCaption(state) : undefined);
  if (caption) return caption;
  if (isFresh('overdrive', ADVICE_TICKS)) return { tone: 'chance', text: say.overdriveHelp };
  if (isFresh('coatGone', NEWS_TICKS)) return { tone: 'danger', text: say.coatGone };
  return isFresh('checkpoint', NEWS_TICKS) ? { tone: 'chance', text: say.checkpoint } : undefined;
}
