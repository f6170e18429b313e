// One line at a time: why the ship was lost, what the boss is about to do, or a lesson.
import * as say from '../../../../messages/compiled/tract-hud.ts';
import { distancesOf } from '../../levels/totals.ts';
import type { Hint } from '../../rules/level.ts';
import type { Cue, State } from '../../rules/state.ts';
import type { Cockpit } from '../cockpit.ts';
import type { Flight } from '../flight.ts';
import { ControlName, type Skill } from './control-names.tsx';
import { useLive } from './parts.tsx';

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
const DEATH_TICKS = 150;
const NEWS_TICKS = 80;

function bossCaption({ boss }: State): CaptionText | undefined {
  if (boss?.stance === 'entering') return { tone: 'lesson', text: say.bosses[boss.kind].threat };
  if (boss?.stance === 'open') return { tone: 'chance', text: say.open };
  const isAttacking = boss?.stance === 'warning' || boss?.stance === 'striking';
  return isAttacking ? { tone: 'danger', text: say.warnings[boss.attack] } : undefined;
}

function lessonCaption({ setup, ship }: State): CaptionText | undefined {
  const hint = setup.level.events.find((event) => {
    const first = Math.max(event.s, LESSON_LENGTH);
    if (!event.hint || ship.s < first - LESSON_LENGTH) return false;
    return ship.s < Math.max(first, ...distancesOf(event));
  })?.hint;
  return hint && { tone: 'lesson', text: say.lessons[hint], skill: SKILL_TAUGHT[hint] };
}

function captionOf({ state, cuedAt, phase, plan }: Flight): CaptionText | undefined {
  if (phase !== 'playing') return undefined;
  const isFresh = (kind: Cue['kind'], ticks: number) => state.tick < (cuedAt[kind] ?? -ticks) + ticks;
  const death = state.deaths.at(-1);
  const boss = bossCaption(state);
  const isWarned = boss?.tone === 'danger' && state.ship.wreckTicks === 0;
  if (death && isFresh('death', DEATH_TICKS) && !isWarned)
    return { tone: 'danger', text: say.deaths[death.cause] };
  const caption = boss ?? (plan.pilot === 'player' ? lessonCaption(state) : undefined);
  if (caption) return caption;
  if (isFresh('coatGone', NEWS_TICKS)) return { tone: 'danger', text: say.coatGone };
  return isFresh('checkpoint', NEWS_TICKS) ? { tone: 'chance', text: say.checkpoint } : undefined;
}

export function Caption({ cockpit }: { cockpit: Cockpit }) {
  const { caption, device } = useLive(() => ({
    caption: captionOf(cockpit.flight),
    device: cockpit.hands.device,
  }));
  return (
    <div class="tract-caption" aria-live="polite">
      {caption && (
        <p class={caption.tone}>
          {caption.skill && (
            <ControlName profile={cockpit.host.profile} device={device} skill={caption.skill} />
          )}
          {caption.text}
        </p>
      )}
    </div>
  );
}
