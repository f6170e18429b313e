import { chance } from '../../../core/random.ts';
import { climb, moveTo, roll } from './climbing.ts';
import type { Quest } from './events.ts';
import type { Range } from './mountain.ts';
import { scrambled } from './puzzle.ts';
import type { Climb, Player } from './state.ts';

export const FORK_TILES: Range = { from: 31, to: 50 };
export const FORK_ADVANCE: Range = { from: 4, to: 8 };
const SAFE_PATH_CHANCE = 0.5;

/** `gain` and `loss` are in tiles. A loss ignores checkpoints. */
export const QUESTS: Readonly<Record<Quest, { questions: number; gain: number; loss: number }>> = {
  hermit: { questions: 2, gain: 0, loss: 5 },
  forge: { questions: 3, gain: 10, loss: 15 },
  puzzle: { questions: 0, gain: 10, loss: 0 },
};

export function chooseFork(room: Climb, player: Player, choice: 'left' | 'right' | 'compass'): void {
  const { random } = room;
  if (choice === 'compass') player.compass = 'used';
  if (choice === 'compass' || chance(random, SAFE_PATH_CHANCE)) {
    climb(room, player, roll(random, FORK_ADVANCE), (move) => ({ type: 'fork', choice, ...move }));
  } else {
    room.announce({ type: 'fork', choice, pupil: player.id, from: player.tile, to: player.tile });
    room.steps(player.id).push({ kind: 'quest' });
  }
}

export function startQuest(room: Climb, player: Player, quest: Quest): void {
  room.announce({ type: 'questChosen', pupil: player.id, quest });
  if (quest === 'puzzle') room.steps(player.id).push({ kind: 'puzzle', tiles: scrambled(room.random) });
  else room.ask(player.id, quest);
}

export function endQuest(room: Climb, player: Player, quest: Quest, isWon: boolean): void {
  const { gain, loss } = QUESTS[quest];
  const describe = (move: { pupil: number; from: number; to: number }) =>
    ({ type: 'questEnded', quest, isWon, ...move }) as const;
  if (isWon && gain > 0) climb(room, player, gain, describe);
  else moveTo(room, player, player.tile - (isWon ? 0 : loss), describe);
}
