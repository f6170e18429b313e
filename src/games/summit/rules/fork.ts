import { announce, type Change } from '../../../classroom/rules/feed.ts';
import type { Pupil } from '../../../classroom/rules/lesson.ts';
import { chance } from '../../../core/random.ts';
import { ask, climb, moveTo, roll } from './climbing.ts';
import type { Quest } from './events.ts';
import type { Range } from './mountain.ts';
import { scrambled } from './puzzle.ts';

export const FORK_TILES: Range = { from: 31, to: 50 };
export const FORK_ADVANCE: Range = { from: 4, to: 8 };
const SAFE_PATH_CHANCE = 0.5;

/** `gain` and `loss` are in tiles. A loss ignores checkpoints. */
export const QUESTS: Readonly<Record<Quest, { questions: number; gain: number; loss: number }>> = {
  hermit: { questions: 2, gain: 0, loss: 5 },
  forge: { questions: 3, gain: 10, loss: 15 },
  puzzle: { questions: 0, gain: 10, loss: 0 },
};

export function chooseFork(change: Change, pupil: Pupil, choice: 'left' | 'right' | 'compass'): void {
  const { random } = change.game;
  if (choice === 'compass') pupil.compass = 'used';
  if (choice === 'compass' || chance(random, SAFE_PATH_CHANCE)) {
    climb(change, pupil, roll(random, FORK_ADVANCE), (move) => ({ type: 'fork', choice, ...move }));
  } else {
    announce(change, { type: 'fork', choice, pupil: pupil.id, from: pupil.tile, to: pupil.tile });
    pupil.steps.push({ kind: 'quest' });
  }
}

export function startQuest(change: Change, pupil: Pupil, quest: Quest): void {
  announce(change, { type: 'questChosen', pupil: pupil.id, quest });
  if (quest === 'puzzle') pupil.steps.push({ kind: 'puzzle', tiles: scrambled(change.game.random) });
  else ask(change.game, pupil, quest);
}

export function endQuest(change: Change, pupil: Pupil, quest: Quest, isWon: boolean): void {
  const { gain, loss } = QUESTS[quest];
  const describe = (move: { pupil: number; from: number; to: number }) =>
    ({ type: 'questEnded', quest, isWon, ...move }) as const;
  if (isWon && gain > 0) climb(change, pupil, gain, describe);
  else moveTo(change, pupil, pupil.tile - (isWon ? 0 : loss), describe);
}
