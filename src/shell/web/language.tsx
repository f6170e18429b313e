import './language.css';
import * as say from '../../messages/compiled/language.ts';
import { browserMemory } from '../../platform/browser/tab-memory.ts';

/** `start.js` reads it, before the page loads. */
const memory = browserMemory('language');

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(code));
}

export function LanguageChoice() {
  const { lang, dataset } = document.documentElement;
  function choose(code: string): void {
    memory.write(code);
    location.reload();
  }
  return (
    <label class="language">
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M1 10a9 9 0 0 0 18 0 9 9 0 0 0-18 0h18M10 1c-5 5-5 13 0 18 5-5 5-13 0-18" />
      </svg>
      <select
        aria-label={say.label}
        value={lang}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {dataset.languages?.split(' ').map((code) => (
          <option key={code} value={code} lang={code}>
            {ownName(code)}
          </option>
        ))}
        <option value="">{say.asDevice}</option>
      </select>
    </label>
  );
}
