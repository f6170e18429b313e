import type { ComponentChild } from 'preact';
import { paceMark } from '../../../progress/records.ts';
import { fetchRun } from '../../../shell/leaderboard/client.ts';
import { raceAgainst } from '../../../shell/leaderboard/player.ts';
import type { Board, Entry } from '../../../shell/leaderboard/protocol.ts';
import { boardLink, SERVER } from '../../../shell/leaderboard/web/places.ts';
import type { Arcade } from '../../../shell/web/arcade.ts';
import { PlayScreen } from './game.tsx';
import { ReplayScreen } from './theatre.tsx';

/** The screen that races an entry's ghost, or plays its run. */
export async function openEntry(
  arcade: Arcade,
  { date }: Board,
  entry: Entry,
  races: boolean,
): Promise<() => ComponentChild> {
  const replay = await fetchRun(SERVER, date, entry);
  const order = races && raceAgainst(entry, replay);
  if (order) return () => <PlayScreen arcade={arcade} first={order} />;
  const { id, rank, name, score, pace } = entry;
  return () => (
    <ReplayScreen
      arcade={arcade}
      replay={replay}
      caption={`Number ${rank}: ${name}, ${score}${paceMark(pace)}`}
    >
      <a class="button" href={boardLink({ date, race: id })}>
        Race
      </a>
      <a class="button" href={boardLink({ date })} data-back>
        Leaderboard
      </a>
    </ReplayScreen>
  );
}
