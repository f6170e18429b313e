// One line at a time: why the ship was lost, what the boss is about to do, or a lesson.
import type { Hint } from '../../rules/level.ts';
import type { Cue, State } from '../../rules/state.ts';
import type { Cockpit } from '../cockpit.ts';
import type { Flight } from '../flight.ts';
import { BOSSES, DEATHS, WARNINGS } from '../words.ts';
import { ControlName, type Skill } from './control-names.tsx';
import { useLive } from './parts.tsx';

interface Line {
  readonly tone: 'danger' | 'chance' | 'lesson';
  readonly text: string;
  readonly skill?: Skill;
}

const LESSONS: Readonly<Record<Hint, Omit<Line, 'tone'>>> = {
  steer: { skill: 'steer', text: 'Steer, and keep off the walls' },
  shoot: { skill: 'fire', text: 'Line up and tap to shoot' },
  charge: { skill: 'fire', text: 'Hold to lock on, then let go. It cracks armour' },
  roll: { skill: 'roll', text: 'Roll to send spit back' },
  boost: { skill: 'boost', text: 'Hold to boost' },
  brake: { skill: 'brake', text: 'Hold to brake, and pick your moment' },
  gates: { text: 'Fly through the rings: each in a row pays more' },
  coat: { text: 'A pickup renews your coat. Nothing mends the hull' },
  sample: { text: 'Collect every sample for a medal' },
};

/** A lesson shows over this stretch of tube, which ends at its event. */
const LESSON_LENGTH = 80;
const DEATH_TICKS = 150;
const NEWS_TICKS = 80;

function bossLine({ boss }: State): Line | undefined {
  if (boss?.stance === 'entering') return { tone: 'lesson', text: BOSSES[boss.kind].threat };
  if (boss?.stance === 'open') return { tone: 'chance', text: 'It is open: fire!' };
  const isAttacking = boss?.stance === 'warning' || boss?.stance === 'striking';
  return isAttacking ? { tone: 'danger', text: WARNINGS[boss.attack] } : undefined;
}

function lessonLine({ setup, ship }: State): Line | undefined {
  const hint = setup.level.events.find(({ hint, s }) => {
    const end = Math.max(s, LESSON_LENGTH);
    return hint && ship.s < end && ship.s >= end - LESSON_LENGTH;
  })?.hint;
  return hint && { tone: 'lesson', ...LESSONS[hint] };
}

function lineOf({ state, cuedAt, phase, plan }: Flight): Line | undefined {
  if (phase !== 'playing') return undefined;
  const isFresh = (kind: Cue['kind'], ticks: number) => state.tick < (cuedAt[kind] ?? -ticks) + ticks;
  const death = state.deaths.at(-1);
  const boss = bossLine(state);
  const isWarned = boss?.tone === 'danger' && state.ship.wreckTicks === 0;
  if (death && isFresh('death', DEATH_TICKS) && !isWarned)
    return { tone: 'danger', text: DEATHS[death.cause] };
  const line = boss ?? (plan.pilot === 'player' ? lessonLine(state) : undefined);
  if (line) return line;
  if (isFresh('coatGone', NEWS_TICKS)) return { tone: 'danger', text: 'Coat gone' };
  return isFresh('checkpoint', NEWS_TICKS) ? { tone: 'chance', text: 'Checkpoint' } : undefined;
}

export function Caption({ cockpit }: { cockpit: Cockpit }) {
  const { line, device } = useLive(() => ({ line: lineOf(cockpit.flight), device: cockpit.hands.device }));
  return (
    <div class="tract-caption" aria-live="polite">
      {line && (
        <p class={line.tone}>
          {line.skill && <ControlName profile={cockpit.host.profile} device={device} skill={line.skill} />}
          {line.text}
        </p>
      )}
    </div>
  );
}
