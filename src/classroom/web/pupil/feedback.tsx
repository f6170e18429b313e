// What a phone shows once an answer is in.

import * as say from '../../../messages/compiled/pupil.ts';
import { listParts, numberText } from '../../../messages/format.ts';
import { isArranged, type Response } from '../../../questions/question.ts';
import { Button } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { Key, Shown } from '../../rules/poll-view.ts';
import type { FeedbackPrompt, Missed, VotedPrompt } from '../../rules/views.ts';
import { optionText } from '../letters.ts';
import { directionOf, RichText } from '../rich-text.tsx';
import { Arrangement } from './arranging.tsx';
import { Card } from './card.tsx';
import { Picture } from './question.tsx';
import { type SessionProps, useTimeLeft } from './session.ts';

function Listed({
  asked,
  texts: given,
  type,
}: {
  asked: Shown;
  texts: readonly string[];
  type: Intl.ListFormatType;
}) {
  const texts = given.map((text) => optionText(asked.kind, text));
  return (
    <dd dir={directionOf(...texts)}>
      {listParts(texts, type).map(({ type, value }) =>
        type === 'element' ? <RichText key={value} text={value} /> : <i key={value}>{value}</i>,
      )}
    </dd>
  );
}

interface AnswersProps extends Key {
  readonly asked: Shown;
  readonly response: Response | null;
  readonly wasRight?: boolean;
}

function Answers({ asked, response, wasRight, correct, tolerance, explanation }: AnswersProps) {
  const isSaidApart = response && !wasRight && !isArranged(asked.kind);
  return (
    <div class="answers">
      <p class="asked">
        <RichText text={asked.text} />
      </p>
      <Picture asked={asked} />
      <dl>
        {isSaidApart && <dt>{say.youSaid}</dt>}
        {isSaidApart && <Listed asked={asked} texts={response} type="conjunction" />}
        <dt class="key">
          {tolerance
            ? say.keyWithin({ tolerance: numberText(tolerance, { maximumFractionDigits: 20 }) })
            : say.key}
        </dt>
        {isArranged(asked.kind) ? (
          <Arrangement asked={asked} correct={correct} response={response} />
        ) : (
          <Listed
            asked={asked}
            texts={correct}
            type={asked.kind === 'multiple' ? 'conjunction' : 'disjunction'}
          />
        )}
      </dl>
      {explanation && (
        <p>
          <RichText text={explanation} />
        </p>
      )}
    </div>
  );
}

export function FeedbackCard({ session, prompt }: SessionProps & { prompt: FeedbackPrompt }) {
  const { Story } = session.screens;
  const { response, wasRight, isPoll, events } = prompt;
  const resting = Math.ceil(useTimeLeft(session, prompt.restMs) / 1000);
  const silence = isPoll ? say.noAnswer : say.outOfTime;
  return (
    <section class={wasRight ? 'feedback right' : 'feedback wrong'}>
      <h2 tabIndex={-1}>
        <PixelText text={wasRight ? say.right : response ? say.wrong : silence} />
      </h2>
      <Story events={events} />
      <Answers {...prompt} />
      {!isPoll && (
        <Button
          class="primary big last"
          disabled={resting > 0}
          label={resting > 0 ? say.resting({ seconds: resting }) : say.continue}
          onClick={() => session.send({ do: 'continue' })}
        />
      )}
    </section>
  );
}

export function VotedCard({ session, prompt: { asked, response } }: SessionProps & { prompt: VotedPrompt }) {
  const { Emblem } = session.screens;
  return (
    <Card icon={<Emblem isFinal={false} />} title={response ? say.voted : say.lookUp}>
      <div class="answers">
        <p class="asked">
          <RichText text={asked.text} />
        </p>
        {response && (
          <dl>
            <dt>{say.youSaid}</dt>
            <Listed asked={asked} texts={response} type="conjunction" />
          </dl>
        )}
      </div>
    </Card>
  );
}

export function Review({ missed }: { missed: readonly Missed[] }) {
  if (missed.length === 0) return null;
  return (
    <aside class="review" aria-label={say.review}>
      <h2>{say.review}</h2>
      {missed.map((each, index) => (
        <Answers key={index} {...each} asked={each} />
      ))}
    </aside>
  );
}
