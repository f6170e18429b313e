import * as say from '../../../messages/compiled/editor.ts';
import { splitFormulas } from '../../../questions/formulas.ts';
import { PICTURE_TYPES } from '../../../questions/pictures.ts';
import { QUESTION_KINDS, secondsFor } from '../../../questions/question.ts';
import { Tick } from '../../../shell/web/fields.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import { pictureUrl } from '../host/api.ts';
import { RichText } from '../rich-text.tsx';
import { AnswerFields } from './answer-fields.tsx';
import { FileButton } from './file-button.tsx';
import { ANSWER_FIELDS, type Form, questionOf } from './form.ts';

/** Only where there is a formula: other text looks as it was typed. */
function Preview({ form }: { form: Form }) {
  const { text, prompts = [], options, explanation = '' } = questionOf(form);
  const shown = [...new Set([...prompts, ...options])];
  const hasFormula = [text, explanation, ...shown].flatMap(splitFormulas).some(({ tex }) => tex);
  if (!hasFormula) return <p class="aside">{say.formulaHint({ example: '$\\frac{1}{2}x^2$' })}</p>;
  return (
    <section class="preview" aria-label={say.preview}>
      <p class="aside">{say.pupilsSee}</p>
      <RichText text={text} />
      <ul>
        {shown.map((option) => (
          <li key={option}>
            <RichText text={option} />
          </li>
        ))}
      </ul>
      <RichText text={explanation} />
    </section>
  );
}

interface QuestionFormProps {
  readonly form: Form;
  readonly isBusy: boolean;
  readonly onChange: (part: Partial<Form>) => void;
  readonly onPicture: (file: File) => void;
}

export function QuestionForm({ form, isBusy, onChange, onPicture }: QuestionFormProps) {
  const { kind, picture } = form;
  const field = ANSWER_FIELDS[kind];
  const bound = (name: 'text' | 'explanation' | 'seconds' | 'tolerance') => ({
    name,
    value: form[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ [name]: currentTarget.value }),
  });
  return (
    <>
      <fieldset class="actions">
        <legend class="unseen">{say.kind}</legend>
        {QUESTION_KINDS.map((each) => (
          <Tick
            key={each}
            isChip
            group="kind"
            label={say.kinds[each]}
            value={each === kind}
            set={() => onChange({ kind: each })}
          />
        ))}
      </fieldset>
      <label>
        {say.question}
        <textarea rows={2} dir="auto" {...bound('text')} />
      </label>
      <AnswerFields
        kind={kind}
        answers={form[field]}
        onChange={(answers) => onChange({ [field]: answers })}
      />
      <label>
        {say.explanation}
        <textarea rows={1} dir="auto" {...bound('explanation')} />
      </label>
      <Preview form={form} />
      <div class="extras">
        {kind === 'number' && (
          <label>
            {say.tolerance}
            <input inputMode="decimal" placeholder="0" {...bound('tolerance')} />
          </label>
        )}
        <label>
          {say.seconds}
          <input inputMode="numeric" placeholder={String(secondsFor({ kind }))} {...bound('seconds')} />
        </label>
        <FileButton
          label={picture ? say.changePicture : say.addPicture}
          accept={PICTURE_TYPES.join()}
          disabled={isBusy}
          onFile={onPicture}
        />
        {picture && (
          <Button class="quiet" label={say.removePicture} onClick={() => onChange({ picture: undefined })} />
        )}
      </div>
      {picture && <img src={pictureUrl(picture)} alt={say.picture} />}
    </>
  );
}
