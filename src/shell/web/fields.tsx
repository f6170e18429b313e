// The parts of a form.
import type { AriaAttributes, ComponentChildren, ComponentProps } from 'preact';

export type Field = (name: string) => string;

/** The page stays, and `onSend` can read each field by its name. */
export function Form({ onSend, ...rest }: ComponentProps<'form'> & { onSend(field: Field): unknown }) {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    onSend((name) => String(fields.get(name) ?? ''));
  }
  return <form {...rest} onSubmit={submit} />;
}

interface TickProps {
  readonly value?: boolean;
  set?(value: boolean): void;
  /** For one that its form reads. */
  readonly name?: string;
  readonly label: ComponentChildren;
  /** Of the ticks that share one, only one is checked. */
  readonly group?: string;
  readonly isChip?: boolean;
}

export function Tick({ label, group, isChip, name = group, value, set }: TickProps) {
  return (
    <label class={isChip ? 'chip' : 'tick'}>
      <input type={group ? 'radio' : 'checkbox'} name={name} checked={value} onChange={() => set?.(!value)} />
      {label}
    </label>
  );
}

interface SelectProps<Value> extends AriaAttributes {
  readonly choices: readonly (readonly [value: Value, label: string])[];
  readonly value: Value;
  set(value: Value): void;
}

export function Select<Value>({ choices, value, set, ...rest }: SelectProps<Value>) {
  const choose = (place: number) => set(choices[place]?.[0] ?? value);
  return (
    <select {...rest} value={String(value)} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
      {choices.map(([each, label]) => (
        <option key={String(each)} value={String(each)}>
          {label}
        </option>
      ))}
    </select>
  );
}
