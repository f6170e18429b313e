import './choices.css';
import { chosen, type Setting, withSetting } from '../../progress/settings.ts';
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
          onClick={() => host.change((profile) => withSetting(profile, setting.key, choice.value))}
        >
          {choice.label}
        </button>
      ))}
      <p>{setting.help}</p>
    </fieldset>
  );
}
