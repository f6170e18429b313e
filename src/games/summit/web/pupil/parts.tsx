import type { ComponentChildren } from 'preact';
import { useCountdown } from '../../../../classroom/web/countdown.ts';
import type { Event } from '../../rules/events.ts';
import type { Intent } from '../../rules/views.ts';
import { Icon, type IconName } from './icons.tsx';
import type { Session } from './session.ts';
import { storyOf } from './words.ts';

export interface Props {
  readonly session: Session;
}

/** What is left of a time in the latest view. It stands still while the line is down, as the server's does. */
export const useTimeLeft = ({ viewedAt, status }: Session, ms: number, isRunning = true): number =>
  useCountdown(ms, viewedAt, isRunning && status.state === 'connected');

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

export function Choice({
  session,
  intent,
  note,
  isMain,
  children,
}: Props & { intent: Intent; note?: string; isMain?: boolean; children: string }) {
  return (
    <button type="button" class={isMain ? 'primary big' : 'big'} onClick={() => session.send(intent)}>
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
