import { useState } from 'preact/hooks';
import { keyLabel } from '../../platform/browser/key-labels.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { withSetting } from '../../progress/settings.ts';
import { type Arcade, type Control, controlsOf, type WebGame } from './arcade.ts';
import { Choices } from './choices.tsx';
import { Keys, useLifetime } from './parts.tsx';
import { PixelText } from './pixel-text.tsx';
import { MOTION, SOUND } from './preferences.ts';

export function SettingsPage({ arcade }: { arcade: Arcade }) {
  const groups = [
    { title: 'Arcade', settings: [SOUND, MOTION] },
    ...arcade.games.map(({ challenge, settings }) => ({ title: challenge.title, settings })),
  ].filter(({ settings }) => settings.length > 0);
  return (
    <>
      <h1>
        <PixelText text="Settings" />
      </h1>
      <div class="columns">
        {groups.map(({ title, settings }) => (
          <section key={title} class="panel" aria-label={title}>
            <h2>{title}</h2>
            {settings.map((setting) => (
              <Choices key={setting.key} host={arcade.host} setting={setting} />
            ))}
          </section>
        ))}
        {arcade.games.map((game) => (
          <KeyMap key={game.path} arcade={arcade} game={game} />
        ))}
      </div>
    </>
  );
}

/** Keys that the page itself needs. */
const RESERVED = /^(Escape|Tab|Control|Alt|Meta|F\d|$)/;

function KeyMap({ arcade: { host, say }, game }: { arcade: Arcade; game: WebGame }) {
  const [listening, setListening] = useState<string>();
  const [loaded, setLoaded] = useState<{ controls: readonly Control[] }>();
  useLifetime(() => {
    onDemand(game.loadControls()).then(setLoaded, (error: Error) => say(error.message));
  });
  if (!loaded) return null;
  const controls = controlsOf(host.profile, { ...loaded, path: game.path }).filter(
    (control) => !control.isFixed,
  );

  function listen(button: HTMLElement, setting: string): void {
    // Safari gives a clicked button no focus, and so no keys.
    button.focus();
    setListening(setting);
  }

  function remap(event: KeyboardEvent, setting: string): void {
    if (listening !== setting || event.repeat) return;
    setListening(undefined);
    if (event.code !== 'Tab') event.preventDefault();
    if (RESERVED.test(event.code)) return;
    const robbed = controls.find((other) => other.setting !== setting && other.keys.join() === event.code);
    if (robbed) say(`${keyLabel(event.code)} is the only key for ${robbed.label}, so change that one first.`);
    else void host.change((profile) => withSetting(profile, setting, event.code));
  }

  const reset = () =>
    host.change((profile) => controls.reduce((now, { setting }) => withSetting(now, setting, ''), profile));

  return (
    <section class="panel" aria-label={`${game.challenge.title} keys`}>
      <h2>{game.challenge.title} keys</h2>
      <ul class="rows">
        {controls.map(({ label, keys, setting }) => (
          <li key={setting}>
            <b>{label}</b>
            <Keys codes={keys} />
            <button
              type="button"
              class="quiet"
              onClick={({ currentTarget }) => listen(currentTarget, setting)}
              onKeyDown={(event) => remap(event, setting)}
              onBlur={() => setListening(undefined)}
            >
              {listening === setting ? 'Press a key' : 'Change'}
              <span class="unseen"> for {label}</span>
            </button>
          </li>
        ))}
      </ul>
      <button type="button" onClick={reset}>
        Reset keys
      </button>
    </section>
  );
}
