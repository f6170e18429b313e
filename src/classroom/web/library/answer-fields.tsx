import { at } from '../../../core/lists.ts';
import * as say from '../../../messages/compiled/editor.ts';
import { QUIZ_LIMITS } from '../../../questions/limits.ts';
import type { QuestionKind } from '../../../questions/question.ts';
import { Tick } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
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
        <Tick
          key={text}
          isChip
          group="truth"
          label={text}
          value={isRight}
          set={() => onChange(answers.map((each) => ({ ...each, isRight: each.text === text })))}
        />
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
              <Button
                class="quiet"
                aria-label={say.moveItemUp({ number })}
                disabled={index === 0}
                label={say.up}
                onClick={() => onChange(answers.toSpliced(index - 1, 2, answer, at(answers, index - 1)))}
              />
            )}
            <Button
              class="quiet"
              aria-label={words.remove({ number })}
              label={say.remove}
              onClick={() => onChange(answers.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      {answers.length < QUIZ_LIMITS.options && (
        <Button
          class="quiet"
          label={words.add}
          onClick={() => onChange([...answers, { text: '', isRight: field !== 'options' }])}
        />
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
