// A lesson with no phones: teams show their answers, and the teacher enters them.

import * as say from '../../../messages/compiled/poll.ts';
import { isPicked } from '../../../questions/question.ts';
import { Button } from '../../../shell/web/parts.tsx';
import type { Answer } from '../../rules/commands.ts';
import { MOST_TEAMS } from '../../rules/options.ts';
import type { PollView } from '../../rules/poll-view.ts';
import { letterOf, placesIn } from '../letters.ts';
import { teamName } from '../names.tsx';
import type { GameProps } from './live-game.ts';

export function NoPhones({ game }: GameProps) {
  const add = (length: number) =>
    game.send({ type: 'addTeams', names: Array.from({ length }, (_, team) => teamName(team)) });
  return (
    <div class="host-row">
      {say.noPhones}
      {Array.from({ length: MOST_TEAMS }, (_, index) => index + 1).map((count) => (
        <Button key={count} aria-label={say.teams({ count })} label={count} onClick={() => add(count)} />
      ))}
    </div>
  );
}

export function TeamAnswers({ game, poll: { shown, entered } }: GameProps & { poll: PollView }) {
  const { kind, options } = shown;
  const isOneTap = isPicked(shown) && kind !== 'multiple';
  const answerIn = (typed: string): Answer =>
    options.length > 0 ? { do: 'answer', picks: placesIn(typed) } : { do: 'answer', typed };
  return (
    <div class="team-answers" data-repeats>
      {game.present
        .filter(({ isProxy }) => isProxy)
        .map(({ id, name }) => {
          const vote = (answer: Answer) => game.send({ type: 'vote', pupil: id, answer });
          return (
            <fieldset key={id} aria-label={name} class={entered[id] ? 'entered' : ''}>
              <bdi>{name}</bdi>
              {isOneTap ? (
                options.map((option, place) => (
                  <Button
                    key={option}
                    aria-pressed={entered[id]?.includes(option) === true}
                    label={letterOf(place)}
                    onClick={() => vote({ do: 'answer', picks: [place] })}
                  />
                ))
              ) : (
                <input
                  dir="auto"
                  aria-label={say.answerOf({ name })}
                  placeholder={options.length > 0 ? say.letters : ''}
                  onChange={({ currentTarget }) => vote(answerIn(currentTarget.value))}
                />
              )}
            </fieldset>
          );
        })}
    </div>
  );
}
