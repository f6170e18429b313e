import * as say from '../../../messages/compiled/pupil.ts';
import { QUIZ_LIMITS } from '../../../questions/limits.ts';
import { isArranged } from '../../../questions/question.ts';
import { Form } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import { PUPIL_API } from '../../protocol.ts';
import type { Shown } from '../../rules/poll-view.ts';
import type { Asked, QuestionPrompt } from '../../rules/views.ts';
import { letterOf, optionText } from '../letters.ts';
import { directionOf, RichText } from '../rich-text.tsx';
import { Matching, Ordering, optionsClass, toggled } from './arranging.tsx';
import { type Draft, useDraft } from './draft.ts';
import { ARCADE, type SessionProps, useTimeLeft } from './session.ts';

const HURRY_SECONDS = 5;

function Timer({ session, leftMs, wholeMs }: SessionProps & { leftMs: number; wholeMs: number }) {
  const left = useTimeLeft(session, leftMs, !session.isWaiting);
  const seconds = Math.ceil(left / 1000);
  return (
    <div
      class={seconds <= HURRY_SECONDS ? 'timer hurry' : 'timer'}
      role="timer"
      aria-label={say.secondsLeft({ seconds })}
    >
      <progress class="meter" value={left} max={wholeMs} aria-hidden="true" />
      <span aria-hidden="true">{seconds}</span>
    </div>
  );
}

export function Picture({ asked: { picture } }: { asked: Shown }) {
  if (!picture) return null;
  return <img src={new URL(`${PUPIL_API}/pictures/${picture}`, ARCADE).href} alt={say.picture} />;
}

export function QuestionCard({
  session,
  prompt: { asked, time },
}: SessionProps & { prompt: QuestionPrompt }) {
  const purpose = session.screens.purposeOf(asked);
  const [draft, change] = useDraft(
    JSON.stringify([location.hash, session.view?.id, session.view?.asked, asked, session.view?.ballot]),
  );
  const Input = isArranged(asked.kind) ? Arranging : asked.options.length > 0 ? Options : Typing;
  return (
    <section
      class={`question ${Input === Typing ? 'typed' : ''} ${asked.kind === 'matching' ? 'of-pairs' : ''}`}
    >
      {purpose && <p class="purpose">{purpose}</p>}
      {time && <Timer session={session} {...time} />}
      <div class="asked">
        <h2 tabIndex={-1}>
          <RichText text={asked.text} />
        </h2>
        <Picture asked={asked} />
      </div>
      <Input session={session} asked={asked} draft={draft} change={change} />
    </section>
  );
}

interface InputProps extends SessionProps {
  readonly asked: Asked;
  readonly draft: Draft;
  change(part: Partial<Draft>): void;
}

function Options({ session, asked: { kind, text, options }, draft, change }: InputProps) {
  const isMultiple = kind === 'multiple';
  const picks = isMultiple || session.isWaiting ? draft.picks : [];
  function pick(place: number): void {
    if (session.isWaiting) return;
    change({ picks: toggled(picks, place) });
    if (!isMultiple) session.send({ do: 'answer', picks: [place] });
  }
  return (
    <div class={optionsClass(options)} dir={directionOf(...options, text)}>
      {isMultiple && <p dir="auto">{say.tickAll}</p>}
      {options.map((option, place) => (
        <button
          key={option}
          type="button"
          class={picks.includes(place) ? 'option picked' : 'option'}
          dir={directionOf(option, ...options, text)}
          aria-pressed={isMultiple ? picks.includes(place) : undefined}
          onClick={() => pick(place)}
        >
          <b aria-hidden="true" class={`hue-${place % 4}`}>
            {isMultiple && picks.includes(place) ? '✓' : letterOf(place)}
          </b>
          <RichText text={optionText(kind, option)} />
        </button>
      ))}
      {isMultiple && (
        <Button
          class="primary big"
          label={say.answer}
          onClick={() => session.send({ do: 'answer', picks })}
        />
      )}
    </div>
  );
}

function Arranging({ session, asked, draft: { picks }, change }: InputProps) {
  const Input = asked.kind === 'matching' ? Matching : Ordering;
  return (
    <Input
      asked={asked}
      picks={picks}
      onPicks={(picks) => session.isWaiting || change({ picks })}
      onAnswer={() => session.send({ do: 'answer', picks })}
    />
  );
}

function Typing({ session, asked, draft: { typed }, change }: InputProps) {
  // A phone's number pad has no minus sign or slash, so numbers get the whole keyboard too.
  return (
    <Form onSend={() => session.send({ do: 'answer', typed })}>
      <label>
        {asked.kind === 'number' ? say.yourNumber : say.yourAnswer}
        <input
          value={typed}
          readOnly={session.isWaiting}
          onInput={({ currentTarget }) => change({ typed: currentTarget.value })}
          maxLength={QUIZ_LIMITS.typedLength}
          dir="auto"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="send"
        />
      </label>
      <Button type="submit" class="primary big" label={say.answer} />
    </Form>
  );
}
