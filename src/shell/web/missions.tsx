// The open missions, on the board and on the page of goals.

import * as say from '../../messages/compiled/goals.ts';
import { coinsFor, openMissions, swapMission } from '../../progress/goals.ts';
import { challengesOf } from '../cabinet.ts';
import { taskText } from '../news.ts';
import type { WholeArcade } from './arcade.ts';
import './missions.css';
import { Button, Meter } from './parts.tsx';

/** With `canSwap`, each can be put aside for another. */
export function Missions({ arcade: { host, games }, canSwap }: { arcade: WholeArcade; canSwap?: boolean }) {
  const { profile } = host;
  const challenges = challengesOf(games);
  return (
    <ul class="missions" aria-label={say.missions}>
      {openMissions(profile, challenges).map((mission, place) => {
        const { id, challenge, progress, goal, figure } = mission;
        const game = games.find((each) => each.challenge.gameType === challenge.gameType);
        const task = taskText(mission);
        return (
          <li key={place} class="panel">
            <a href={`#/${game?.path}/${game?.missionModes?.[figure] ?? ''}`}>
              <small>
                {challenge.title} <span class="reward">{say.gained({ coins: coinsFor(mission) })}</span>
              </small>
              {say.progress({ task, progress, goal })}
              <Meter label={task} value={progress} most={goal} />
            </a>
            {canSwap && (
              <Button
                class="quiet"
                aria-label={say.swapTask({ task })}
                label={say.swap}
                onClick={() => host.change((now) => swapMission(now, challenges, id))}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
