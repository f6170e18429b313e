import { BOLD, CYAN, RED, YELLOW } from '../../../platform/terminal/grid.ts';
import type { Key } from '../../../platform/terminal/keys.ts';
import type { Scene } from '../../../platform/terminal/scene.ts';
import type { Terminal } from '../../../platform/terminal/terminal.ts';
import { isBack, type Line } from '../../../shell/terminal/widgets.ts';
import type { Duel } from '../duel.ts';
import { COOLDOWN_MS } from '../rules/locked.ts';
import { isSame } from '../rules/maze.ts';
import { type Direction, EAST, NORTH, SOUTH, WEST } from '../rules/movement.ts';
import type { MatchRecord } from '../rules/record.ts';
import { drawLobby } from './lobby-view.ts';
import { drawRace, troubleOf } from './play-view.ts';
import { CELL_COLUMNS } from './walls.ts';

const WAYS: Readonly<Record<string, Direction>> = {
  ...{ up: NORTH, right: EAST, down: SOUTH, left: WEST },
  ...{ w: NORTH, d: EAST, s: SOUTH, a: WEST },
  ...{ k: NORTH, l: EAST, j: SOUTH, h: WEST },
};

const RESIGN_PROMPT: Line = { text: 'Press Esc again to resign, or any key to go on.', style: RED | BOLD };
const SECOND_MS = 1000;

/** The lobby and the race. `server` is for the invitation. It gives way to any result but that of `shownRound`. */
export const playScene =
  (terminal: Terminal, duel: Duel, server: string, shownRound?: MatchRecord) =>
  (finish: (next: 'result' | 'leave') => void): Scene => {
    function foot(): Line {
      if (duel.session.question) return RESIGN_PROMPT;
      const keys = `[Arrows] ${terminal.reportsReleases ? 'Move' : 'Run'}  [Esc] Resign${duel.session.canPause ? '  [P] Pause' : ''}`;
      const usual = duel.hint ? { text: duel.hint, style: YELLOW | BOLD } : { text: keys, style: CYAN };
      return troubleOf(duel) ?? usual;
    }

    function back(): void {
      const { session, status } = duel;
      const cannotResign = status.state === 'closed' || (session.question && status.state !== 'open');
      if (duel.phase === 'lobby' || cannotResign) finish('leave');
      else if (session.question) session.giveUp();
      else session.ask('giveUp');
    }

    function press(key: Key, way: Direction | undefined): void {
      const { session } = duel;
      if (isBack(key)) back();
      else if (session.isUnderWay && !session.isInMotion) session.play();
      else if (key.name === 'p') session.pause();
      if (way !== undefined && terminal.reportsReleases) duel.press(way);
      else if (way !== undefined) duel.dash(way);
    }

    return {
      draw(grid) {
        const { sight } = duel;
        if (sight) drawRace(grid, duel, sight, foot());
        else drawLobby(grid, duel, server);
      },
      advance() {
        const { sight, client } = duel;
        if (client.record || (duel.lastRound ?? shownRound) !== shownRound) finish('result');
        if (!sight || duel.session.phase === 'paused') return undefined;
        if (!isSame(sight.glide, sight.at)) return duel.realMs(COOLDOWN_MS / CELL_COLUMNS);
        const sinceStart = duel.now - client.startsAt;
        return duel.realMs((Math.floor(sinceStart / SECOND_MS) + 1) * SECOND_MS - sinceStart);
      },
      key(key) {
        const way = WAYS[key.name];
        if (key.phase === 'press') press(key, way);
        else if (key.phase === 'release' && way !== undefined) duel.release(way);
      },
      interrupt() {
        duel.letGo();
        duel.session.pause();
      },
    };
  };
