// The open missions and the streak, on the board and on the page of goals.

import type { ComponentChild } from 'preact';
import * as say from '../../messages/compiled/goals.ts';
import { today } from '../../platform/world.ts';
import { coinsFor, openMissions, streakCoins, streakOn } from '../../progress/goals.ts';
import { affordable, looksIn } from '../../progress/looks.ts';
import type { OpenMission } from '../../progress/missions.ts';
import { type Goals, goalsOf } from '../../progress/profile.ts';
import { challengesOf } from '../cabinet.ts';
import { taskText } from '../news.ts';
import type { WholeArcade } from './arcade.ts';
import './missions.css';
import { Meter } from './parts.tsx';

export const CHOOSE_LOOK = '#/goals?looks';

interface MissionsProps {
  readonly arcade: WholeArcade;
  beside?(mission: OpenMission): ComponentChild;
}

export function Missions({ arcade: { host, games }, beside }: MissionsProps) {
  const { profile } = host;
  const challenges = challengesOf(games);
  return (
    <ul class="missions" aria-label={say.missions}>
      {openMissions(profile, challenges).map((mission, place) => {
        const { challenge, progress, goal, figure } = mission;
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
            {beside?.(mission)}
          </li>
        );
      })}
    </ul>
  );
}

/** What the streak's next day pays. */
export function NextDay({ goals }: { goals: Goals }) {
  const next = streakCoins(streakOn(goals, today()) + 1);
  return <span class="reward">{(goals.lastDay < today() ? say.today : say.tomorrow)({ next })}</span>;
}

export function BoardGoals({ arcade }: { arcade: WholeArcade }) {
  const { profile } = arcade.host;
  const goals = goalsOf(profile);
  const hasChoice = affordable(profile, looksIn(arcade.games)).length > 0;
  return (
    <div class="board-goals">
      <Missions arcade={arcade} />
      <p>
        <span>{say.streak({ days: streakOn(goals, today()) })}</span>
        <NextDay goals={goals} />
        {hasChoice ? <a href={CHOOSE_LOOK}>{say.chooseLook}</a> : <a href="#/goals">{say.title}</a>}
      </p>
    </div>
  );
}
