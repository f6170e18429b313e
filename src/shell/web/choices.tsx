import './choices.css';
import * as say from '../../messages/compiled/menus.ts';
import { chosen, isUnlocked, type Setting, withSetting } from '../../progress/settings.ts';
import type { Host } from '../host.ts';

export function Choices({ host, setting }: { host: Host; setting: Setting }) {
  const current = chosen(host.profile, setting);
  return (
    <fieldset class="choices">
      <legend>{setting.label}</legend>
      {setting.choices.map((choice) => (
        <button
          key={choice.label}
          type="button"
          aria-pressed={choice === current}
          disabled={!isUnlocked(host.profile, choice)}
          onClick={() => host.change((profile) => withSetting(profile, setting.key, choice.value))}
        >
          {choice.label}
          {!isUnlocked(host.profile, choice) && (
            <small>{say.lockedUntil({ prestige: choice.prestige ?? 0 })}</small>
          )}
        </button>
      ))}
      <p>{setting.help}</p>
    </fieldset>
  );
}
