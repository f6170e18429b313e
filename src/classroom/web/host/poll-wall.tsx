// One question on the wall. The teacher shows the votes, then the key, and goes on.

import { sum } from '../../../core/numbers.ts';
import * as say from '../../../messages/compiled/poll.ts';
import { numberText } from '../../../messages/format.ts';
import { answerLines, isPicked } from '../../../questions/question.ts';
import type { PollMove } from '../../rules/commands.ts';
import type { Bar, PollView } from '../../rules/poll-view.ts';
import { useFit } from '../fit.ts';
import { letterOf, optionText } from '../letters.ts';
import { directionOf, RichText } from '../rich-text.tsx';
import { GuardedButton } from '../taps.tsx';
import { pictureUrl } from './api.ts';
import type { GameProps } from './live-game.ts';
import { TeamAnswers } from './no-phones.tsx';
import './poll.css';

type Props = GameProps & { readonly poll: PollView };

const FIT_STEPS = 4;

function Line({
  text,
  place,
  bar,
  voted,
}: {
  text: string;
  place?: number;
  bar?: Bar | undefined;
  voted: number;
}) {
  const verdict = bar?.isRight === undefined ? '' : bar.isRight ? 'right' : 'wrong';
  return (
    <li class={verdict} style={{ '--share': (bar?.count ?? 0) / Math.max(1, voted) }}>
      {place !== undefined && <b class={`hue-${place % 4}`}>{letterOf(place)}</b>}
      <RichText text={text} />
      {bar?.isRight && <strong>{say.right}</strong>}
      {bar?.earlier !== undefined && <small>{say.earlier({ count: bar.earlier })}</small>}
      {bar && <output>{numberText(bar.count)}</output>}
    </li>
  );
}

function Answers({ poll: { shown, bars, key, voted } }: Props) {
  const { kind, options, prompts = [], text } = shown;
  const hasBarEach = isPicked(shown);
  const unlisted = bars && options.length === 0 ? voted - sum(bars.map(({ count }) => count)) : 0;
  const others = { answer: say.others, count: unlisted, earlier: undefined, isRight: undefined };
  return (
    <div class="poll-answers" dir={directionOf(...options, text)}>
      {!bars && prompts.length > 0 && (
        <ul>
          {prompts.map((prompt, row) => (
            <Line key={row} text={`${numberText(row + 1)}. ${prompt}`} voted={voted} />
          ))}
        </ul>
      )}
      <ul>
        {hasBarEach || !bars
          ? options.map((option, place) => (
              <Line
                key={option}
                text={optionText(kind, option)}
                place={place}
                bar={bars?.[place]}
                voted={voted}
              />
            ))
          : bars.map((bar) => <Line key={bar.answer} text={bar.answer} bar={bar} voted={voted} />)}
        {unlisted > 0 && <Line text={others.answer} bar={others} voted={voted} />}
      </ul>
      {key && !hasBarEach && (
        <ul aria-label={say.key}>
          {answerLines(shown, key.correct)
            .filter((line) => !bars?.some(({ answer }) => answer === line))
            .map((line) => (
              <li key={line} class="right">
                <RichText text={line} />
                <strong>{say.right}</strong>
              </li>
            ))}
        </ul>
      )}
    </div>
  );
}

/** The one that most teachers want comes last. */
function movesOf({ view, poll: { stage, isSecondVote, number } }: Props): (readonly [PollMove, string])[] {
  const [again, key] = [
    ['again', say.again],
    ['key', say.showKey],
  ] as const;
  if (stage === 'voting') return [['bars', say.showVotes]];
  if (stage === 'bars') return isSecondVote ? [key] : view.pace === 'race' ? [key, again] : [again, key];
  if (view.pace === 'race') return [['next', say.backToRace]];
  return [['next', number < view.questionCount ? say.next : say.finish]];
}

function tallyOf({ game, poll: { key, voted } }: Props): string {
  if (key) return say.wereRight({ right: key.right, voted });
  const here = game.present.filter(({ isConnected, isProxy }) => isConnected || isProxy).length;
  return say.answered({ voted, count: Math.max(voted, here) });
}

export function PollWall(props: Props) {
  const { game, view, poll } = props;
  const { shown, stage, number, key, isSecondVote } = poll;
  const body = useFit<HTMLDivElement>(
    FIT_STEPS,
    (box) => box.scrollHeight > box.clientHeight,
    `${number} ${stage}`,
  );
  const moves = movesOf(props);
  return (
    <section class="poll" aria-label={say.wall}>
      <p class="aside">
        {view.pace === 'race' ? say.mostMissed : say.number({ number, count: view.questionCount })}
        {isSecondVote && <b> {say.secondVote}</b>}
      </p>
      <div ref={body} class="poll-body">
        <h2>
          <RichText text={shown.text} />
        </h2>
        {shown.picture && <img src={pictureUrl(shown.picture)} alt={say.picture} />}
        {shown.kind === 'multiple' && !key && <p class="aside">{say.several}</p>}
        <Answers {...props} />
        {key?.explanation && (
          <p class="explanation">
            <RichText text={key.explanation} />
          </p>
        )}
      </div>
      {stage === 'voting' && <TeamAnswers key={`${number} ${isSecondVote}`} {...props} />}
      <div class="host-row">
        <p class="grow tally" role="status">
          {tallyOf(props)}
        </p>
        {moves.map(([go, label], index) => (
          // Keyed from the end, so that the main button keeps the focus from step to step.
          <GuardedButton
            key={moves.length - index}
            class={index === moves.length - 1 ? 'primary' : ''}
            onClick={() => game.send({ type: 'poll', go })}
          >
            {label}
          </GuardedButton>
        ))}
      </div>
    </section>
  );
}
