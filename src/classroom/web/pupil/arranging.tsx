// Matching and ordering. Nothing is dragged and nothing moves, so a thumb and a keyboard do the same.
import { Button } from '../../../shell/web/parts.tsx';
import { letterOf } from '../letters.ts';
import './arranging.css';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/pupil.ts';
import { numberText } from '../../../messages/format.ts';
import type { Response } from '../../../questions/question.ts';
import { directionOf, RichText } from '../rich-text.tsx';

interface Arrangeable {
  readonly text: string;
  readonly prompts?: readonly string[];
  readonly options: readonly string[];
}

interface ArrangingProps {
  readonly asked: Arrangeable;
  /** Places in the options: in the order given, or one for each prompt. */
  readonly picks: readonly number[];
  onPicks(picks: readonly number[]): void;
  onAnswer(): void;
}

const UNMATCHED = -1;

/** A long list may go into two columns. */
export const optionsClass = ({ length }: readonly string[]): string =>
  `options ${length > 4 ? 'over-4' : ''} ${length > 6 ? 'over-6' : ''}`;

export const toggled = (picks: readonly number[], place: number) =>
  picks.includes(place) ? picks.filter((other) => other !== place) : [...picks, place];

function AnswerButton({ left, onAnswer }: { left: number; onAnswer(): void }) {
  return (
    <Button
      class="primary big"
      disabled={left > 0}
      label={left > 0 ? say.toGo({ count: left }) : say.answer}
      onClick={onAnswer}
    />
  );
}

export function Ordering({ asked: { text, options }, picks, onPicks, onAnswer }: ArrangingProps) {
  return (
    <div class={optionsClass(options)} dir={directionOf(...options, text)}>
      <p dir="auto">{say.howToOrder}</p>
      {options.map((option, place) => (
        <button
          key={option}
          type="button"
          class={picks.includes(place) ? 'option picked' : 'option'}
          aria-pressed={picks.includes(place)}
          onClick={() => onPicks(toggled(picks, place))}
        >
          {picks.includes(place) ? <b>{numberText(picks.indexOf(place) + 1)}</b> : <b class="empty" />}
          <RichText text={option} />
        </button>
      ))}
      <AnswerButton left={options.length - picks.length} onAnswer={onAnswer} />
    </div>
  );
}

export function Matching({
  asked: { text, prompts = [], options },
  picks,
  onPicks,
  onAnswer,
}: ArrangingProps) {
  const matches = prompts.map((_, row) => picks[row] ?? UNMATCHED);
  const [active, setActive] = useState(Math.max(0, matches.indexOf(UNMATCHED)));
  function give(place: number): void {
    const next = matches.map((other, row) => (row === active ? place : other));
    onPicks(next);
    setActive([next.indexOf(UNMATCHED, active), next.indexOf(UNMATCHED)].find((row) => row >= 0) ?? active);
  }
  return (
    <div class="options matching" dir={directionOf(...prompts, ...options, text)}>
      <p dir="auto">{say.howToMatch}</p>
      <fieldset aria-label={say.prompts}>
        {matches.map((place, row) => (
          <button
            key={row}
            type="button"
            class="option prompt"
            aria-current={row === active}
            onClick={() => setActive(row)}
          >
            <RichText text={prompts[row] ?? ''} />
            {place !== UNMATCHED && (
              <span class="unseen">{say.matchedWith({ option: options[place] ?? '' })}</span>
            )}
            <b aria-hidden="true" class={place === UNMATCHED ? 'empty' : `hue-${place % 4}`}>
              {place !== UNMATCHED && letterOf(place)}
            </b>
          </button>
        ))}
      </fieldset>
      <fieldset aria-label={say.matches}>
        {options.map((option, place) => (
          <button
            key={option}
            type="button"
            class={matches.includes(place) ? 'option used' : 'option'}
            onClick={() => give(place)}
          >
            <b aria-hidden="true" class={`hue-${place % 4}`}>
              {letterOf(place)}
            </b>
            <RichText text={option} />
          </button>
        ))}
      </fieldset>
      <span class="unseen" role="status">
        {say.nowMatching({ prompt: prompts[active] ?? '' })}
      </span>
      <AnswerButton left={matches.filter((place) => place === UNMATCHED).length} onAnswer={onAnswer} />
    </div>
  );
}

interface ArrangementProps {
  readonly asked: Arrangeable;
  readonly correct: Response;
  readonly response: Response | null;
}

/** The right arrangement, with what the pupil put in each place that they got wrong. */
export function Arrangement({ asked: { prompts }, correct, response }: ArrangementProps) {
  return (
    <dd dir={directionOf(...(prompts ?? []), ...correct)}>
      <ol class="arrangement">
        {correct.map((answer, row) => {
          const given = response?.[row] ?? answer;
          return (
            <li key={row} class={given === answer ? '' : 'missed'}>
              {prompts ? <RichText text={prompts[row] ?? ''} /> : <span>{numberText(row + 1)}</span>}
              <p>
                <RichText text={answer} />
                {given !== answer && (
                  <small>
                    <span class="unseen">{say.youSaid}</span>
                    <s>
                      <RichText text={given} />
                    </s>
                  </small>
                )}
              </p>
            </li>
          );
        })}
      </ol>
    </dd>
  );
}
