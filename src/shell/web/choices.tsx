import { Button } from './parts.tsx';
import './choices.css';
import { chosen, type Setting, withSetting } from '../../progress/settings.ts';
import type { Host } from '../host.ts';

export function Choices({ host, setting }: { host: Host; setting: Setting }) {
  const current = chosen(host.profile, setting);
  return (
    <fieldset class="choices">
      <legend>{setting.label}</legend>
      {setting.choices.map((choice) => (
        <Button
          key={choice.label}
          aria-pressed={choice === current}
          label={choice.label}
          onClick={() => host.change((profile) => withSetting(profile, setting.key, choice.value))}
        />
      ))}
      <p>{setting.help}</p>
    </fieldset>
  );
}
