import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../messages/compiled/profile.ts';
import { keyLabel } from '../../platform/browser/key-labels.ts';
import { onDemand } from '../../platform/on-demand.ts';
import { isLook } from '../../progress/looks.ts';
import { withSetting } from '../../progress/settings.ts';
import { type Control, controlsOf, type WebGame, type WholeArcade } from './arcade.ts';
import { Choices } from './choices.tsx';
import { LanguageChoice } from './language.tsx';
import { MUSIC } from './music.ts';
import { Button, Keys, useLifetime } from './parts.tsx';
import { MOTION, SOUND } from './preferences.ts';

export function SettingsPage({ arcade }: { arcade: WholeArcade }) {
  const groups = [
    { title: say.arcade, settings: [SOUND, MUSIC, MOTION] },
    ...arcade.games.map(({ challenge, settings }) => ({
      title: challenge.title,

      settings: settings.filter((setting) => !isLook(setting)),
    })),
  ].filter(({ settings }) => settings.length > 0);
  return (
    <div class="columns">
      {groups.map(({ title, settings }) => (
        <section key={title} class="panel" aria-label={title}>
          <h2>{title}</h2>
          {title === say.arcade && <LanguageChoice />}
          {settings.map((setting) => (
            <Choices key={setting.key} host={arcade.host} setting={setting} />
          ))}
        </section>
      ))}
      {arcade.games.map((game) => (
        <KeyMap key={game.path} arcade={arcade} game={game} />
      ))}
    </div>
  );
}

/** Keys that the page itself needs. */
const RESERVED = /^(Escape|Tab|Control|Alt|Meta|F\d|$)/;

const unseen = (text: ComponentChildren) => <span class="unseen">{text}</span>;

function KeyMap({ arcade, game }: { arcade: WholeArcade; game: WebGame }) {
  const { host } = arcade;
  const [listening, setListening] = useState<string>();
  const [loaded, setLoaded] = useState<{ controls: readonly Control[] }>();
  useLifetime(() => {
    onDemand(game.loadControls()).then(setLoaded, (error: Error) => arcade.say(error.message));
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
    if (robbed) arcade.say(say.keys.onlyKey({ key: keyLabel(event.code), action: robbed.label }));
    else void host.change((profile) => withSetting(profile, setting, event.code));
  }

  const title = say.keys.title({ game: game.challenge.title });
  const reset = () =>
    host.change((profile) => controls.reduce((now, { setting }) => withSetting(now, setting, ''), profile));

  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      <ul class="rows">
        {controls.map(({ label, keys, setting }) => (
          <li key={setting}>
            <b>{label}</b>
            <Keys codes={keys} />
            <Button
              class="quiet"
              onKeyDown={(event) => remap(event, setting)}
              onBlur={() => setListening(undefined)}
              label={say.keys[listening === setting ? 'press' : 'change']({ action: label, unseen })}
              onClick={({ currentTarget }) => listen(currentTarget, setting)}
            />
          </li>
        ))}
      </ul>
      <Button label={say.keys.reset} onClick={reset} />
    </section>
  );
}
