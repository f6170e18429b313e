// How the file is read: its columns' roles, its encoding, and the separator of its cards.
import { useState } from 'preact/hooks';
import * as say from '../../../../messages/compiled/preview.ts';
import { type Column, columnLetters, ROLES, type Role } from '../../../../questions/columns.ts';
import type { Settings } from '../../../../questions/findings.ts';

interface Adjusting {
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
            <select
              aria-label={label}
              value={roles[index]}
              onChange={({ currentTarget }) =>
                adjust({
                  columns: roles.map((role, at) => (at === index ? (currentTarget.value as Role) : role)),
                })
              }
            >
              {ROLES.map((role) => (
                <option key={role} value={role}>
                  {say.roles[role]}
                </option>
              ))}
            </select>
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
        <select
          value={settings.encoding ?? 'utf-8'}
          onChange={({ currentTarget }) => adjust({ encoding: currentTarget.value })}
        >
          {Object.entries(say.encodings).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p class="aside">{say.encodingHint}</p>
    </div>
  );
}

export function SeparatorForm({ guess, adjust }: Pick<Adjusting, 'adjust'> & { guess: string }) {
  const [separator, setSeparator] = useState(guess);
  function submit(event: Event): void {
    event.preventDefault();
    adjust({ separator, columns: undefined });
  }
  return (
    <form class="extras" onSubmit={submit}>
      <label>
        {say.separator}
        <input
          required
          value={separator}
          onInput={({ currentTarget }) => setSeparator(currentTarget.value)}
        />
      </label>
      <button type="submit">{say.readAsCards}</button>
    </form>
  );
}
