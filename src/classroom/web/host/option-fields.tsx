// The controls of the options dialog. Typed values apply on Enter or on leaving the field, never half-typed.
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { sameData } from '../../../core/hash.ts';
import type { Range } from '../../../games/summit/rules/mountain.ts';
import { faultInOptions, type Options } from '../../../games/summit/rules/options.ts';
import { OPTION_NAMES } from '../../../games/summit/web/host/sentences.ts';
import { GuardedButton } from '../taps.tsx';

export interface Editor {
  readonly options: Options;
  /** Whether the change would end the game on the spot. */
  wouldEnd(change: Partial<Options>): boolean;
  /** Says whether it was sent. */
  apply(change: Partial<Options>): boolean;
  applyAndEnd(change: Partial<Options>): void;
}

interface Control<Value> {
  readonly value: Value;
  set(value: Value): void;
  /** For what cannot even be read as a value. */
  refuse(fault: string): void;
  readonly marks: { 'aria-describedby': string; 'aria-invalid': boolean };
}

interface FieldProps<Key extends keyof Options> {
  readonly editor: Editor;
  readonly name: Key;
  readonly help?: string;
  /** What changing it implies. */
  readonly also?: Partial<Options>;
  readonly children: (control: Control<Options[Key]>) => ComponentChildren;
}

/** One option. A value that cannot apply stays in the control, with the reason beside it. */
export function Field<Key extends keyof Options>({ editor, name, help, also, children }: FieldProps<Key>) {
  const [draft, setDraft] = useState<{ value: Options[Key]; fault?: string | undefined; isHeld?: boolean }>();
  const id = useId();
  const value = draft ? draft.value : editor.options[name];
  const changeTo = (wanted: Options[Key]) => ({ ...also, [name]: wanted });
  function set(wanted: Options[Key]) {
    const fault = faultInOptions({ ...editor.options, ...changeTo(wanted) })?.text;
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
      <legend>{OPTION_NAMES[name]}</legend>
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
            That would end the game at once.{' '}
            <GuardedButton class="grave" onClick={() => editor.applyAndEnd(changeTo(value))}>
              Apply and end the game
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
const notANumber = (text: string) => (text ? `“${text}” is not a number.` : 'Type a number.');

export function NumberInput({ label, value, set, refuse, marks }: Control<number> & { label: string }) {
  const onText = (text: string) => (isNumber(text) ? set(Number(text)) : refuse(notANumber(text)));
  return <Typed label={label} text={String(value)} onText={onText} marks={marks} />;
}

export function RangeInput({
  label,
  unit,
  value,
  set,
  ...rest
}: Control<Range> & { label: string; unit: string }) {
  return (
    <>
      {unit}
      <NumberInput
        {...rest}
        label={`${label} from`}
        value={value.from}
        set={(from) => set({ ...value, from })}
      />
      to
      <NumberInput {...rest} label={`${label} to`} value={value.to} set={(to) => set({ ...value, to })} />
    </>
  );
}

export function TilesInput({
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

export function Tick({ label, value, set }: Pick<Control<boolean>, 'value' | 'set'> & { label: string }) {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={() => set(!value)} />
      {label}
    </label>
  );
}

export function Choice<Value>({
  label,
  choices,
  value,
  set,
  marks,
}: Control<Value> & { label: string; choices: readonly (readonly [Value, string])[] }) {
  return (
    <select
      {...marks}
      aria-label={label}
      value={String(value)}
      onChange={({ currentTarget }) => set(choices[currentTarget.selectedIndex]?.[0] ?? value)}
    >
      {choices.map(([each, text]) => (
        <option key={text} value={String(each)}>
          {text}
        </option>
      ))}
    </select>
  );
}
