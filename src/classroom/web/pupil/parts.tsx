import type { ComponentChildren } from 'preact';
import type { Event } from '../../../games/summit/rules/events.ts';
import type { Intent } from '../../../games/summit/rules/views.ts';
import { Icon, type IconName } from '../../../games/summit/web/pupil/icons.tsx';
import { storyOf } from '../../../games/summit/web/pupil/words.ts';
import { useCountdown } from '../countdown.ts';
import type { Session } from './session.ts';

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
