import { clockText } from '../../core/text.ts';
import * as say from '../../messages/compiled/leaderboard.ts';
import { figureText } from '../../messages/format.ts';
import { paceValues } from '../../progress/records.ts';
import type { RankedGame } from './game.ts';
import type { Board, Entry, Placing } from './protocol.ts';

export const emptyText = ({ date, today }: Board): string =>
  date === today ? say.emptyToday : say.emptyThatDay;

/** Such as "2:05", at full speed. */
export const timeText = ({ tickMs }: RankedGame, { ticks }: Entry): string =>
  clockText(Math.round((ticks * tickMs) / 1000));

export const entryValues = ({ name, rank, score, pace }: Entry) => ({
  name,
  rank: figureText(rank),
  score: figureText(score),
  ...paceValues(pace),
});

export const placingText = ({ improved, entry, players }: Placing): string =>
  say.placing({ improved, players: figureText(players), ...entryValues(entry) });
