// What every game's screen has around its canvas.
import { chosen, withSetting } from '../../progress/settings.ts';
import type { Host } from '../host.ts';
import { PixelText } from './pixel-text.tsx';
import { SOUND } from './preferences.ts';

const ICONS = {
  back: 'M4 1h2v2h-1v1h4v2h-4v1h1v2h-2v-1h-1v-1h-1v-1h-1v-2h1v-1h1v-1h1z',
  pause: 'M2 1h2v8h-2zM6 1h2v8h-2z',
  sound: 'M0 3h2v-1h1v-1h2v8h-2v-1h-1v-1h-2zM6 4h1v2h-1zM8 2h1v6h-1z',
  muted: 'M0 3h2v-1h1v-1h2v8h-2v-1h-1v-1h-2zM6 3h1v1h2v-1h1v1h-1v2h1v1h-1v-1h-2v1h-1v-1h1v-2h-1z',
};

function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg viewBox="0 0 10 10" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** A way out that does not lead to the board. */
export interface Exit {
  readonly label: string;
  leave(): void;
}

interface ToolsProps {
  readonly host: Host;
  readonly exit?: Exit;
  /** While the game is in motion, pausing takes the place of leaving. */
  readonly pause?: (() => void) | undefined;
}

export function Tools({ host, pause, exit }: ToolsProps) {
  const isOn = chosen(host.profile, SOUND).value;
  const toggle = () => host.change((profile) => withSetting(profile, SOUND.key, !isOn));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from taking the focus, and so the keys, from the game.
    <div class={pause ? 'tools in-motion' : 'tools'} onMouseDown={(event) => event.preventDefault()}>
      <button type="button" aria-label="Sound" aria-pressed={isOn} onClick={toggle}>
        <Icon name={isOn ? 'sound' : 'muted'} />
      </button>
      {pause ? (
        <button type="button" aria-label="Pause" onClick={pause}>
          <Icon name="pause" />
        </button>
      ) : exit ? (
        <button type="button" aria-label={exit.label} data-back onClick={exit.leave}>
          <Icon name="back" />
        </button>
      ) : (
        <a href="#/" aria-label="Back to the board" data-back>
          <Icon name="back" />
        </a>
      )}
    </div>
  );
}

/** An on-screen button that acts the instant it is touched. Keys and gamepads have their own way. */
export function TouchPad({ label, press, release }: { label: string; press(): void; release?(): void }) {
  return (
    <button
      type="button"
      class={`touch-pad ${label.toLowerCase()}`}
      tabIndex={-1}
      onPointerDown={press}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      <PixelText text={label} />
    </button>
  );
}
