import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Intent } from '../../../../classroom/rules/commands.ts';
import { useRedraw } from '../../../../shell/web/parts.tsx';
import type { Event } from '../../rules/events.ts';
import { Icon, type IconName } from './icons.tsx';
import type { Session } from './session.ts';
import { storyOf } from './words.ts';

export interface Props {
  readonly session: Session;
}

const COUNTDOWN_STEP_MS = 200;

/** What is left of a time in the latest view. It stands still while the line is down, as the server's does. */
export function useCountdown({ viewedAt, status }: Session, ms: number): number {
  const redraw = useRedraw();
  const isRunning = status.state === 'connected';
  const left = Math.max(0, ms - (isRunning ? performance.now() - viewedAt : 0));
  useEffect(() => {
    const timer = isRunning && left > 0 ? setTimeout(redraw, Math.min(left, COUNTDOWN_STEP_MS)) : undefined;
    return () => clearTimeout(timer);
  });
  return left;
}

export function Card({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <section class="card">
      <Icon name={icon} />
      <h2 tabIndex={-1}>{title}</h2>
      {children}
    </section>
  );
}

/** The second half of a double tap would land on the next screen. */
export const onSingleTap = (act: () => void) => (event: MouseEvent) => event.detail > 1 || act();

export function Choice({
  session,
  intent,
  note,
  isMain,
  children,
}: Props & { intent: Intent; note?: string; isMain?: boolean; children: string }) {
  return (
    <button
      type="button"
      class={isMain ? 'primary big' : 'big'}
      onClick={onSingleTap(() => session.send(intent))}
    >
      {children}
      {note && <small>{note}</small>}
    </button>
  );
}

export function Story({ events }: { events: readonly Event[] }) {
  return (
    <ul class="story">
      {events.map((event) => {
        const [icon, text] = storyOf(event) ?? [];
        return (
          icon && (
            <li key={event.id} class={event.type}>
              <Icon name={icon} />
              {text}
            </li>
          )
        );
      })}
    </ul>
  );
}
