import * as say from '../../messages/compiled/profile.ts';
import { progressToward } from '../../progress/goals.ts';
import type { WholeArcade } from './arcade.ts';
import { Meter } from './parts.tsx';

const TROPHY =
  'M3 0h7v1h3v4h-1v1h-2v1h-1v1h-1v2h2v2h-7v-2h2v-2h-1v-1h-1v-1h-2v-1h-1v-4h3zM1 2v2h1v1h1v-3zM10 2v3h1v-1h1v-2z';

export function AchievementsPage({ arcade: { host, games } }: { arcade: WholeArcade }) {
  const { profile } = host;
  return (
    <ul class="achievements">
      {games.flatMap(({ challenge }) =>
        challenge.achievements.map((goal) => {
          const isEarned = profile.achievements.includes(goal.id);
          const reached = isEarned ? goal.goal : progressToward(profile, challenge.gameType, goal);
          return (
            <li key={goal.id} class={isEarned ? 'panel earned' : 'panel'}>
              <svg viewBox="0 0 13 12" aria-hidden="true">
                <path d={TROPHY} fill-rule="evenodd" />
              </svg>
              <div>
                <h2>{goal.title}</h2>
                <p>{goal.description}</p>
                <Meter label={goal.title} value={reached} most={goal.goal} />
                <small>{isEarned ? say.earned : say.progress({ value: reached, most: goal.goal })}</small>
              </div>
            </li>
          );
        }),
      )}
    </ul>
  );
}
