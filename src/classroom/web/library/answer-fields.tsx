import { at } from '../../../core/lists.ts';
import * as say from '../../../messages/compiled/editor.ts';
import { QUIZ_LIMITS } from '../../../questions/limits.ts';
import type { QuestionKind } from '../../../questions/question.ts';
import { ANSWER_FIELDS, type Option } from './form.ts';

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

const textBox = (name: string, value: string, onInput: (value: string) => void) => (
  <textarea
    rows={1}
    dir="auto"
    aria-label={name}
    value={value}
    onInput={({ currentTarget }) => onInput(currentTarget.value)}
  />
);

function Answers({ field, answers, onChange }: AnswerFieldsProps & { field: keyof typeof say.rows }) {
  const words = say.rows[field];
  return (
    <>
      {answers.map((answer, index) => {
        const number = index + 1;
        const change = (part: Partial<Option>) => onChange(answers.with(index, { ...answer, ...part }));
        return (
          <div key={number} class={`answer ${field} ${answer.isRight ? 'right' : ''}`}>
            {field === 'options' && (
              <input
                type="checkbox"
                aria-label={say.optionIsRight({ number })}
                checked={answer.isRight}
                onChange={({ currentTarget }) => change({ isRight: currentTarget.checked })}
              />
            )}
            {field === 'pairs' &&
              textBox(say.rows.items.name({ number }), answer.prompt ?? '', (prompt) => change({ prompt }))}
            {field === 'items' && <b>{number}</b>}
            {textBox(words.name({ number }), answer.text, (text) => change({ text }))}
            {field === 'items' && (
              <button
                type="button"
                class="quiet"
                aria-label={say.moveItemUp({ number })}
                disabled={index === 0}
                onClick={() => onChange(answers.toSpliced(index - 1, 2, answer, at(answers, index - 1)))}
              >
                {say.up}
              </button>
            )}
            <button
              type="button"
              class="quiet"
              aria-label={words.remove({ number })}
              onClick={() => onChange(answers.toSpliced(index, 1))}
            >
              {say.remove}
            </button>
          </div>
        );
      })}
      {answers.length < QUIZ_LIMITS.options && (
        <button
          type="button"
          class="quiet"
          onClick={() => onChange([...answers, { text: '', isRight: field !== 'options' }])}
        >
          {words.add}
        </button>
      )}
    </>
  );
}

export function AnswerFields(props: AnswerFieldsProps) {
  const field = ANSWER_FIELDS[props.kind];
  return (
    <fieldset>
      <legend>{say.legends[props.kind]}</legend>
      {field === 'truths' ? <Truths {...props} /> : <Answers {...props} field={field} />}
    </fieldset>
  );
}
