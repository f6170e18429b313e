import { QUIZ_LIMITS } from '../../../questions/limits.ts';
import type { QuestionKind } from '../../../questions/question.ts';
import { hasOptions } from '../../../questions/validity.ts';
import type { Option } from './form.ts';

const LEGENDS: Readonly<Record<QuestionKind, string>> = {
  choice: 'Options: tick each one that counts as right',
  multiple: 'Options: tick every one that pupils must pick',
  trueFalse: 'The statement is',
  typed: 'Accepted answers (capitals do not matter)',
  number: 'The right number',
  matching: 'Pairs',
  ordering: 'Items, in the right order',
};

interface AnswerFieldsProps {
  readonly kind: QuestionKind;
  readonly answers: readonly Option[];
  readonly onChange: (answers: readonly Option[]) => void;
}

function Truths({ answers, onChange }: AnswerFieldsProps) {
  return (
    <div class="actions">
      {answers.map(({ text, isRight }) => (
        <label key={text} class="chip">
          <input
            type="radio"
            name="truth"
            checked={isRight}
            onChange={() => onChange(answers.map((each) => ({ ...each, isRight: each.text === text })))}
          />
          {text}
        </label>
      ))}
    </div>
  );
}

function Answers({ kind, answers, onChange }: AnswerFieldsProps) {
  const isPicked = hasOptions(kind);
  const noun = isPicked ? 'Option' : 'Answer';
  return (
    <>
      {answers.map((answer, index) => {
        const name = `${noun} ${index + 1}`;
        const change = (part: Partial<Option>) => onChange(answers.with(index, { ...answer, ...part }));
        return (
          <div key={name} class={`answer ${answer.isRight ? 'right' : ''}`}>
            {isPicked && (
              <input
                type="checkbox"
                aria-label={`${name} is right`}
                checked={answer.isRight}
                onChange={({ currentTarget }) => change({ isRight: currentTarget.checked })}
              />
            )}
            <textarea
              rows={1}
              dir="auto"
              aria-label={name}
              value={answer.text}
              onInput={({ currentTarget }) => change({ text: currentTarget.value })}
            />
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${name}`}
              onClick={() => onChange(answers.toSpliced(index, 1))}
            >
              Remove
            </button>
          </div>
        );
      })}
      {answers.length < QUIZ_LIMITS.options && (
        <button
          type="button"
          class="quiet"
          onClick={() => onChange([...answers, { text: '', isRight: !isPicked }])}
        >
          Add an {noun.toLowerCase()}
        </button>
      )}
    </>
  );
}

export function AnswerFields(props: AnswerFieldsProps) {
  return (
    <fieldset>
      <legend>{LEGENDS[props.kind]}</legend>
      {props.kind === 'trueFalse' ? <Truths {...props} /> : <Answers {...props} />}
    </fieldset>
  );
}
