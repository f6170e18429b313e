import { at } from '../../core/lists.ts';
import type { Key } from '../../platform/terminal/keys.ts';
import type { Scene } from '../../platform/terminal/scene.ts';
import { clearChallenge, isWaiting } from '../../progress/board.ts';
import { type Cabinet, modesOf } from '../cabinet.ts';
import type { Host } from '../host.ts';
import { drawBoard } from './board-view.ts';
import { isBack, isConfirm, stepped, turned } from './widgets.ts';

/** Kept between visits, so that the board reopens where it was left. */
export interface BoardState {
  game: number;
  mode: number;
  message: string;
}

type Action = 'play' | 'watch' | 'goals' | 'profile' | 'settings' | 'quit';

const ACTION_KEYS: Readonly<Record<string, Action>> = { w: 'watch', g: 'goals', p: 'profile', s: 'settings' };
const DECLINE_PROMPT = 'Decline it and its reward? Press D again.';

function actionOf(key: Key): Action | undefined {
  if (isConfirm(key)) return 'play';
  if (isBack(key)) return 'quit';
  return key.phase === 'press' ? ACTION_KEYS[key.name] : undefined;
}

function choose(state: BoardState, games: readonly Cabinet[], key: Key): void {
  const game = turned(state.game, key, games.length);
  if (game !== state.game) Object.assign(state, { game, mode: 0 });
  const modes = modesOf(at(games, game));
  // 1 to 4 are the tiers in every game.
  const numbered = modes.filter(({ leads }) => !leads)[Number(key.name) - 1];
  state.mode = numbered ? modes.indexOf(numbered) : stepped(state.mode, key, modes.length);
}

export const boardScene =
  <Game extends Cabinet>(host: Host, games: readonly Game[], state: BoardState) =>
  (finish: (choice: { action: Action; game: Game; mode: string }) => void): Scene => ({
    draw: (grid) => drawBoard(grid, host, games, at(games, state.game), state.mode, state.message),
    key(key) {
      if (key.phase === 'release') return;
      const wasAsked = state.message === DECLINE_PROMPT;
      state.message = '';
      choose(state, games, key);
      const game = at(games, state.game);
      const { gameType } = game.challenge;
      if (key.name === 'd' && key.phase === 'press' && isWaiting(host.profile, gameType)) {
        if (wasAsked) void host.change((profile) => clearChallenge(profile, gameType));
        else state.message = DECLINE_PROMPT;
      }
      const action = actionOf(key);
      if (action && !wasAsked) finish({ action, game, mode: at(modesOf(game), state.mode).id });
    },
  });
