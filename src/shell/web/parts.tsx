import type { ComponentChildren, ComponentProps } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import * as say from '../../messages/compiled/menus.ts';
import { onEachFrame } from '../../platform/browser/canvas.ts';
import { keyLabel } from '../../platform/browser/key-labels.ts';
import { PixelText } from './pixel-text.tsx';

/** Returns a function that draws the component again, for state that lives outside Preact. */
export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

/** Starts listeners that last as long as the component. */
export function useLifetime(start: (signal: AbortSignal) => void): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    start(controller.signal);
    return () => controller.abort();
  }, []);
}

/** What `load` gives, once it has. A screen must do without it until then, and if it fails. */
export function useLoaded<Part>(load: () => Promise<Part>): Part | undefined {
  const [part, setPart] = useState<Part>();
  useLifetime(() => load().then(setPart, () => {}));
  return part;
}

/** Draws the component again on each frame in which `read` gives something new. */
export function useWatch(read: () => string): void {
  const redraw = useRedraw();
  const latest = useRef(read);
  latest.current = read;
  useLifetime((signal) => {
    let seen = '';
    function check(): void {
      const now = latest.current();
      if (now !== seen) redraw();
      seen = now;
    }
    // The view, which mounts after its children, moves the game on: it must come first in each frame.
    queueMicrotask(() => onEachFrame(check, signal));
  });
}

/** It submits a form only if its `type` says so. */
export function Button({ label, ...rest }: ComponentProps<'button'> & { label: ComponentChildren }) {
  return (
    <button type="button" {...rest}>
      {label}
    </button>
  );
}

export function Meter({ label, value, most }: { label: string; value: number; most: number }) {
  return <progress class="meter" aria-label={label} value={value} max={most} />;
}

/** Drawn, because the arrows of most fonts are too small to read on a key. */
function Arrow({ code }: { code: string }) {
  return (
    <svg class={code} viewBox="0 0 6 6" role="img" aria-label={keyLabel(code)}>
      <path d="M2 0h2v1h1v1h1v1h-2v3h-2v-3h-2v-1h1v-1h1z" />
    </svg>
  );
}

export function Keys({ codes }: { codes: readonly string[] }) {
  return (
    <span class="keys">
      {codes.map((code) => (
        <kbd key={code}>{code.startsWith('Arrow') ? <Arrow code={code} /> : keyLabel(code)}</kbd>
      ))}
    </span>
  );
}

interface DialogProps {
  readonly title: string;
  readonly tone?: 'win' | 'loss' | undefined;
  /** Its class. */
  readonly name?: string;
  readonly children: ComponentChildren;
}

/** A card over the screen. Its first control takes the focus, and arrow keys and gamepads stay inside it. */
export function Dialog({ title, tone, name = '', children }: DialogProps) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>('button, a')?.focus(), []);
  return (
    <div class={`scrim ${name}`}>
      <div ref={card} class={`dialog ${tone ?? ''}`} role="dialog" aria-label={title}>
        <h2>
          <PixelText text={title} />
        </h2>
        {children}
      </div>
    </div>
  );
}

/** Copies a link. With no clipboard, as on plain HTTP, it shows the link selected instead. */
export function CopyLink({ link, label }: { link: string; label: string }) {
  const [state, setState] = useState<'idle' | 'copied' | 'shown'>('idle');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), [state]);
  async function copy({ currentTarget: button }: { currentTarget: HTMLElement }) {
    // If it shrank, its neighbour would slide under a second tap.
    button.style.minWidth = `${button.offsetWidth}px`;
    try {
      await navigator.clipboard.writeText(link);
      setState('copied');
    } catch {
      setState('shown');
    }
  }
  if (state === 'shown')
    return <input ref={field} class="link" readOnly value={link} aria-label={say.linkToCopy} />;
  return <Button class="quiet" label={state === 'copied' ? say.linkCopied : label} onClick={copy} />;
}
