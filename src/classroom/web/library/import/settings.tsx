// How the file is read: its columns' roles, its encoding, and the separator of its cards.

import { useState } from 'preact/hooks';
import * as say from '../../../../messages/compiled/preview.ts';
import { type Column, columnLetters, ROLES } from '../../../../questions/columns.ts';
import type { Settings } from '../../../../questions/findings.ts';
import { Form, Select } from '../../../../shell/web/fields.tsx';

export interface Adjusting {
  readonly settings: Settings;
  readonly adjust: (change: Settings) => unknown;
}

export function ColumnRoles({ columns, settings, adjust }: Adjusting & { columns: readonly Column[] }) {
  const roles = columns.map(({ role }, index) => settings.columns?.[index] ?? role);
  return (
    <ul class="columns">
      {columns.map(({ name, values }, index) => {
        const label = say.column({ letters: columnLetters(index) });
        if (!name && values.length === 0) return null;
        return (
          <li key={label} class={roles[index]}>
            <b dir="auto">{name || label}</b>
            <Select
              aria-label={label}
              value={roles[index]}
              set={(chosen) =>
                adjust({ columns: roles.map((role, at) => (at === index ? (chosen ?? role) : role)) })
              }
              choices={ROLES.map((role) => [role, say.roles[role]])}
            />
            {values.map((value, row) => (
              <span key={row} dir="auto">
                {value}
              </span>
            ))}
          </li>
        );
      })}
    </ul>
  );
}

export function EncodingPicker({ settings, adjust }: Adjusting) {
  return (
    <div class="extras">
      <label>
        {say.encoding}
        <Select
          value={settings.encoding ?? 'utf-8'}
          set={(encoding) => adjust({ encoding })}
          choices={Object.entries(say.encodings)}
        />
      </label>
      <p class="aside">{say.encodingHint}</p>
    </div>
  );
}

export function SeparatorForm({ guess, adjust }: Pick<Adjusting, 'adjust'> & { guess: string }) {
  const [separator, setSeparator] = useState(guess);
  return (
    <Form class="extras" onSend={() => adjust({ separator, columns: undefined })}>
      <label>
        {say.separator}
        <input
          required
          value={separator}
          onInput={({ currentTarget }) => setSeparator(currentTarget.value)}
        />
      </label>
      <button type="submit">{say.readAsCards}</button>
    </Form>
  );
}
