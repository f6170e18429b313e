import { useState } from 'preact/hooks';
import { seededRandom } from '../../../core/random.ts';
import * as say from '../../../messages/compiled/worksheet.ts';
import { listText, numberText } from '../../../messages/format.ts';
import { shuffledOptions } from '../../../questions/option-order.ts';
import { isArranged, type Question } from '../../../questions/question.ts';
import { Button } from '../../../shell/web/parts.tsx';
import { pictureUrl } from '../host/api.ts';
import { Fault, useLoaded, useTitle } from '../host/parts.tsx';
import { SheetPage } from '../host/sheet-page.tsx';
import { letterOf, optionText } from '../letters.ts';
import { directionOf, RichText } from '../rich-text.tsx';
import { fetchSet } from './api.ts';
import './worksheet.css';

const HINTS: Partial<Record<Question['kind'], string>> = {
  multiple: say.multiple,
  matching: say.matching,
  ordering: say.ordering,
};

function Task({ kind, text, picture, prompts = [], options }: Question) {
  return (
    <li dir={directionOf(text)}>
      <h3>
        <RichText text={text} />
      </h3>
      {picture && <img src={pictureUrl(picture)} alt={say.picture} />}
      {HINTS[kind] && <p>{HINTS[kind]}</p>}
      <div class="choices">
        {prompts.map((prompt, row) => (
          <p key={row} class="prompt">
            <RichText text={prompt} />
          </p>
        ))}
      </div>
      <div class="choices">
        {options.map((option, place) => (
          <p key={option}>
            <b>{letterOf(place)}</b> <RichText text={optionText(kind, option)} />
          </p>
        ))}
      </div>
      {(options.length === 0 || kind === 'ordering') && <hr />}
    </li>
  );
}

function Key({ kind, options, correct, tolerance, explanation }: Question) {
  const letters = correct.map((answer) => letterOf(options.indexOf(answer)));
  return (
    <li>
      {options.length > 0 && <b>{(isArranged(kind) ? letters : letters.toSorted()).join(', ')} </b>}
      <RichText text={options.length > 0 ? listText(correct) : correct.join(' / ')} />
      {tolerance ? ` ± ${numberText(tolerance, { maximumFractionDigits: 20 })}` : null}
      {explanation && (
        <p>
          <RichText text={explanation} />
        </p>
      )}
    </li>
  );
}

/** Shuffled by the set's id, so that a key printed on another day still fits. */
async function loadSheet(id: string) {
  const { title, questions } = await fetchSet(id);
  const random = seededRandom('worksheet', id);
  return { title, questions: questions.map((each) => ({ ...each, options: shuffledOptions(each, random) })) };
}

export function WorksheetPage({ id }: { id: string }) {
  const { value: sheet, fault, reload } = useLoaded(() => loadSheet(id));
  const [isKey, setKey] = useState(false);
  useTitle(sheet?.title ?? say.worksheet);
  const Item = isKey ? Key : Task;
  const toggle = <Button label={isKey ? say.showSheet : say.showKey} onClick={() => setKey(!isKey)} />;
  return (
    <SheetPage heading={isKey ? say.key : say.worksheet} title={sheet?.title} actions={toggle} isHandout>
      <Fault text={fault} retry={reload} />
      {sheet && (
        <article class="worksheet">
          <header>
            <h2 dir="auto">{sheet.title}</h2>
            <p class={isKey ? '' : 'prompt'}>{isKey ? say.key : say.name}</p>
          </header>
          <ol>
            {sheet.questions.map((question, index) => (
              <Item key={index} {...question} />
            ))}
          </ol>
        </article>
      )}
    </SheetPage>
  );
}
