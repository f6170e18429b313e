import { announce, type Change } from '../../../classroom/rules/feed.ts';
import type { Game, Pupil, Step } from '../../../classroom/rules/lesson.ts';
import { moveTo } from './climbing.ts';
import { checkpointBelow, within } from './mountain.ts';
import { shieldWindowOf } from './options.ts';

export const SHIELD_STREAK = 3;

type ShieldStep = Extract<Step, { kind: 'shield' }>;

/** A pupil who stands on a checkpoint has nowhere to fall. */
export const canFall = (game: Game, pupil: Pupil): boolean =>
  checkpointBelow(game.options, pupil.tile) < pupil.tile;

/** Sweeps the pupil down, or returns the choice that holds the avalanche until its shield is used or kept. */
export function strike(change: Change, pupil: Pupil, centre: number): ShieldStep | undefined {
  const avalanche = { kind: 'shield', centre, to: checkpointBelow(change.game.options, pupil.tile) } as const;
  if (pupil.shield === 'held') return avalanche;
  sweep(change, pupil, avalanche);
  return undefined;
}

function sweep(change: Change, pupil: Pupil, { centre, to }: ShieldStep): void {
  moveTo(change, pupil, to, (move) => ({ type: 'avalanche', centre, ...move }));
}

export function chooseShield(change: Change, pupil: Pupil, step: ShieldStep, use: boolean): void {
  if (use) {
    pupil.shield = 'used';
    announce(change, { type: 'shieldUsed', pupil: pupil.id, centre: step.centre });
  } else sweep(change, pupil, step);
}

/** Counts an ordinary answer toward the shield. */
export function noteStreak(change: Change, pupil: Pupil, wasRight: boolean): void {
  const { options, questions } = change.game;
  const counts = within(shieldWindowOf(options, questions.length), ++pupil.climbQuestions);
  pupil.streak = wasRight && counts ? pupil.streak + 1 : 0;
  if (pupil.streak < SHIELD_STREAK || pupil.shield !== 'none') return;
  pupil.shield = 'held';
  announce(change, { type: 'shieldEarned', pupil: pupil.id });
}
