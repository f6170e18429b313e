// What every game's screen has around its canvas.
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import * as say from '../../messages/compiled/play.ts';
import { onEachFrame, watchDeviceSize } from '../../platform/browser/canvas.ts';
import { pollGamepads } from '../../platform/browser/gamepad.ts';
import { chosen, withSetting } from '../../progress/settings.ts';
import type { Host } from '../host.ts';
import type { Session } from '../session.ts';
import type { CardAction } from './cards.tsx';
import { guardDoubleTaps } from './guards.ts';
import { useLifetime } from './parts.tsx';
import { PixelText } from './pixel-text.tsx';
import { SOUND } from './preferences.ts';

export function PlayFrame({
  title,
  name = '',
  children,
}: {
  title: string;
  name?: string;
  children: ComponentChildren;
}) {
  useLifetime(guardDoubleTaps);
  return (
    <main class={`play ${name}`}>
      <h1 class="unseen">{title}</h1>
      {children}
    </main>
  );
}

export interface Painter {
  paint(nowMs: number): void;
  /** Without it, the canvas has a pixel for each of the device's. */
  resize?(width: number, height: number): void;
}

/** A canvas that is painted on every frame, and at once when its size changes. `begin` is called once. */
export function Canvas({
  label,
  begin,
}: {
  label: string;
  begin(canvas: HTMLCanvasElement, signal: AbortSignal): Painter;
}) {
  const element = useRef<HTMLCanvasElement>(null);
  useLifetime((signal) => {
    const canvas = element.current;
    if (!canvas) return;
    const { paint, resize = (width, height) => Object.assign(canvas, { width, height }) } = begin(
      canvas,
      signal,
    );
    let lastMs = performance.now();
    function fit(width: number, height: number): void {
      resize(width, height);
      paint(lastMs);
    }
    watchDeviceSize(canvas, fit, signal);
    onEachFrame((nowMs) => {
      pollGamepads();
      lastMs = Math.max(lastMs, nowMs);
      paint(lastMs);
    }, signal);
  });
  return <canvas ref={element} role="img" aria-label={label} />;
}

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

interface ToolsProps {
  readonly host: Host;
  /** Once it has begun, the place of the way out belongs to Pause, so that a second tap there is harmless. */
  readonly session?: Session;
  readonly exit?: CardAction;
}

export function Tools({ host, session, exit }: ToolsProps) {
  const isOn = chosen(host.profile, SOUND).value;
  const toggle = () => host.change((profile) => withSetting(profile, SOUND.key, !isOn));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from taking the focus, and so the keys, from the game.
    <div
      class={session?.isInMotion ? 'tools in-motion' : 'tools'}
      onMouseDown={(event) => event.preventDefault()}
    >
      <button type="button" aria-label={say.sound} aria-pressed={isOn} onClick={toggle}>
        <Icon name={isOn ? 'sound' : 'muted'} />
      </button>
      {session?.isInMotion ? (
        <button type="button" aria-label={say.pause} onClick={() => session.togglePause()}>
          <Icon name="pause" />
        </button>
      ) : session && session.phase !== 'ready' ? (
        <span class="blank" />
      ) : exit ? (
        <button type="button" aria-label={exit.label} data-back onClick={exit.run}>
          <Icon name="back" />
        </button>
      ) : (
        <a href="#/" aria-label={say.backToBoard} data-back>
          <Icon name="back" />
        </a>
      )}
    </div>
  );
}

interface TouchPadProps {
  /** Its class. */
  readonly name: string;
  readonly label: string;
  press(): void;
  release?(): void;
}

/** An on-screen button that acts the instant it is touched. Keys and gamepads have their own way. */
export function TouchPad({ name, label, press, release }: TouchPadProps) {
  return (
    <button
      type="button"
      class={`touch-pad ${name}`}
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
