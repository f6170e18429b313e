import * as editor from '../../../../messages/compiled/editor.ts';
import * as say from '../../../../messages/compiled/preview.ts';
import { type Coded, listText } from '../../../../messages/format.ts';
import type { Found } from '../../../../questions/findings.ts';
import { QUIZ_LIMITS } from '../../../../questions/limits.ts';
import { pictureType } from '../../../../questions/pictures.ts';
import { isPicked, keyLines, type Question } from '../../../../questions/question.ts';
import { RichText } from '../../rich-text.tsx';
import { placeOf, sentence } from './findings.tsx';

/** A question as it was read, and as it now stands. */
export interface Item {
  readonly id: string;
  readonly number: number;
  readonly found: Found;
  readonly question: Question;
  readonly notes: readonly Coded[];
  /** Why it cannot be asked yet. */
  readonly fault: Coded | undefined;
}

interface AnswerProps {
  readonly item: Item;
  readonly onKey: (key: readonly string[]) => void;
}

function dataUrl(base64: string): string {
  const start = Uint8Array.from(atob(base64.slice(0, 16)), (byte) => byte.charCodeAt(0));
  return `data:${pictureType(start)};base64,${base64}`;
}

function Options({ item: { question }, onKey }: AnswerProps) {
  const { kind, options, correct } = question;
  const keyWith = (tapped: string) =>
    kind === 'multiple'
      ? options.filter((option) => correct.includes(option) !== (option === tapped))
      : [tapped];
  return (
    <div class="answers">
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={correct.includes(option)}
          onClick={() => (kind === 'multiple' || !correct.includes(option)) && onKey(keyWith(option))}
        >
          <RichText text={option} />
        </button>
      ))}
    </div>
  );
}

function Answers({ item, onKey }: AnswerProps) {
  const { question, found } = item;
  const { kind, options, correct } = question;
  if (isPicked(question)) return <Options item={item} onKey={onKey} />;
  if (found.question.correct.length === 0)
    return (
      <input
        dir="auto"
        aria-label={say.typeKey}
        placeholder={say.typeKey}
        maxLength={QUIZ_LIMITS.typedLength}
        defaultValue={correct[0] ?? ''}
        onInput={({ currentTarget }) => onKey([currentTarget.value])}
      />
    );
  const spare = options.filter((option) => !correct.includes(option));
  return (
    <>
      <ul class={`answers ${kind}`} aria-label={say.right}>
        {keyLines(question).map((line) => (
          <li key={line}>
            <RichText text={line} />
          </li>
        ))}
      </ul>
      {spare.length > 0 && <RichText text={say.alsoOffered({ options: listText(spare) })} />}
    </>
  );
}

export function QuestionCard({ item, picture, onKey }: AnswerProps & { picture: string | undefined }) {
  const { number, found, question, notes, fault } = item;
  const { kind, text, options, correct, seconds, explanation } = question;
  const isFlagged = fault !== undefined || notes.length > 0;
  return (
    <li class={isFlagged ? 'flagged' : ''}>
      <p class="about">
        <b>{say.number({ number, kind: editor.kinds[kind] })}</b>
        {seconds && <span>{say.seconds({ seconds })}</span>}
        {fault && options.length > 0 && <em>{kind === 'multiple' ? say.tapKeys : say.tapKey}</em>}
        <span>{placeOf(found)}</span>
      </p>
      <h3>
        <RichText text={text} />
      </h3>
      {picture && <img src={dataUrl(picture)} alt={editor.picture} />}
      <Answers item={item} onKey={onKey} />
      {explanation && (
        <p class="aside">
          <RichText text={explanation} />
        </p>
      )}
      {[...notes, ...(fault && correct.length > 0 ? [fault] : [])].map((note) => (
        <p key={note.text} class="note clause">
          {sentence(note)}
        </p>
      ))}
    </li>
  );
}
