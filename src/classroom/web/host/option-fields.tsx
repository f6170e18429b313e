// The controls of the options dialog. Typed values apply on Enter or on leaving the field, never half-typed.

import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { sameData } from '../../../core/hash.ts';
import * as say from '../../../messages/compiled/host.ts';
import { faultInOptions } from '../../rules/apply.ts';
import type { LessonOptions } from '../../rules/options.ts';
import { GuardedButton } from '../taps.tsx';
import { type Editor, useScreens } from './screens.ts';

export interface Control<Value> {
  readonly value: Value;
  set(value: Value): void;
  /** For what cannot even be read as a value. */
  refuse(fault: string): void;
  readonly marks: { 'aria-describedby': string; 'aria-invalid': boolean };
}

interface FieldProps<Options extends LessonOptions, Key extends keyof Options> {
  readonly editor: Editor<Options>;
  readonly name: Key;
  readonly help?: string;
  /** What changing it implies. */
  readonly also?: Partial<Options>;
  readonly children: (control: Control<Options[Key]>) => ComponentChildren;
}

/** One option. A value that cannot apply stays in the control, with the reason beside it. */
export function Field<Options extends LessonOptions, Key extends keyof Options & string>({
  editor,
  name,
  help,
  also,
  children,
}: FieldProps<Options, Key>) {
  const { rules, words } = useScreens();
  const [draft, setDraft] = useState<{ value: Options[Key]; fault?: string | undefined; isHeld?: boolean }>();
  const id = useId();
  const value = draft ? draft.value : editor.options[name];
  const changeTo = (wanted: Options[Key]) => ({ ...also, [name]: wanted }) as Partial<Options>;
  function set(wanted: Options[Key]) {
    const fault = faultInOptions(rules, { ...editor.options, ...changeTo(wanted) })?.text;
    const isHeld = !fault && editor.wouldEnd(changeTo(wanted));
    const isUnsent = !fault && !isHeld && !editor.apply(changeTo(wanted));
    setDraft(isUnsent ? undefined : { value: wanted, fault, isHeld });
  }
  const isInForce = sameData({ ...editor.options, ...changeTo(value) }, editor.options);
  const isOutdated = draft?.isHeld && !editor.wouldEnd(changeTo(value));
  if (draft && !draft.fault && (isInForce || isOutdated)) setDraft(undefined);
  const marks = { 'aria-describedby': id, 'aria-invalid': Boolean(draft?.fault) };
  return (
    <fieldset>
      <legend>{words.options[name]}</legend>
      <div class="host-row">
        {children({ value, set, refuse: (fault) => setDraft({ value, fault }), marks })}
      </div>
      <div id={id}>
        {draft?.fault && (
          <p class="field-fault" role="alert">
            {draft.fault}
          </p>
        )}
        {draft?.isHeld && (
          <p class="field-fault" role="alert">
            {say.wouldEnd}{' '}
            <GuardedButton class="grave" onClick={() => editor.applyAndEnd(changeTo(value))}>
              {say.applyAndEnd}
            </GuardedButton>
          </p>
        )}
        {help && <p class="aside">{help}</p>}
      </div>
    </fieldset>
  );
}

interface TypedProps extends Pick<Control<unknown>, 'marks'> {
  readonly label: string;
  readonly text: string;
  readonly onText: (text: string) => void;
  readonly isLong?: boolean;
}

/** The board is redrawn several times a second, which must not undo what is being typed. */
function Typed({ label, text, onText, marks, isLong }: TypedProps) {
  const [typed, setTyped] = useState({ over: text, text });
  if (typed.over !== text) setTyped({ over: text, text });
  return (
    <input
      {...marks}
      class={isLong ? 'grow' : 'short'}
      inputMode={isLong ? 'text' : 'numeric'}
      aria-label={label}
      value={typed.text}
      onInput={(event) => setTyped({ over: text, text: event.currentTarget.value })}
      onChange={(event) => onText(event.currentTarget.value.trim())}
    />
  );
}

const isNumber = (text: string) => text !== '' && Number.isFinite(Number(text));
const notANumber = (text: string) => (text ? say.notANumber({ text }) : say.typeANumber);

export function NumberInput({ label, value, set, refuse, marks }: Control<number> & { label: string }) {
  const onText = (text: string) => (isNumber(text) ? set(Number(text)) : refuse(notANumber(text)));
  return <Typed label={label} text={String(value)} onText={onText} marks={marks} />;
}

interface RangeProps extends Control<{ readonly from: number; readonly to: number }> {
  readonly label: string;
  /** A message whose two tags are the fields. */
  readonly sentence: (fields: Record<'from' | 'to', () => ComponentChildren>) => ComponentChildren;
}

export function RangeInput({ label, sentence, value, set, ...rest }: RangeProps) {
  const field = (end: 'from' | 'to') => () => (
    <NumberInput
      {...rest}
      label={say.rangeEnd({ label, end })}
      value={value[end]}
      set={(wanted) => set({ ...value, [end]: wanted })}
    />
  );
  return sentence({ from: field('from'), to: field('to') });
}

export function NumbersInput({
  label,
  value,
  set,
  refuse,
  marks,
}: Control<readonly number[]> & { label: string }) {
  function onText(text: string) {
    const words = text.split(/[\s,;]+/).filter(Boolean);
    const stray = words.find((word) => !isNumber(word));
    if (stray) refuse(notANumber(stray));
    else set([...new Set(words.map(Number))].sort((left, right) => left - right));
  }
  return <Typed isLong label={label} text={value.join(', ')} onText={onText} marks={marks} />;
}
