// The cards of a session: start, pause, the question before giving up, and the result.
import { type ComponentChildren, isValidElement, type VNode } from 'preact';
import * as say from '../../messages/compiled/play.ts';
import { FULL_PACE } from '../../progress/challenge.ts';
import type { Session } from '../session.ts';
import type { Terms } from '../terms.ts';
import { Dialog, Keys } from './parts.tsx';

/** A button, or with `href` a link. */
export interface CardAction {
  readonly label: string;
  readonly run?: (() => void) | undefined;
  readonly href?: string;
  /** Its shortcut, to show. */
  readonly keys?: readonly string[];
  /** Escape and a gamepad's B choose it. */
  readonly isBack?: boolean;
}

type Row = readonly (CardAction | VNode | false | undefined)[];

export const TO_BOARD: CardAction = { label: say.board, href: '#/', isBack: true };

export function Actions({ row, isMinor }: { row: Row | undefined; isMinor?: boolean }) {
  const buttons = row?.filter(Boolean).map((action, index) => {
    if (!action || isValidElement(action)) return action;
    const { label, run, href, keys, isBack } = action as CardAction;
    const style = isMinor ? 'quiet' : index === 0 ? 'primary' : '';
    return href ? (
      <a key={label} class={`button ${style}`} href={href} data-back={isBack}>
        {label}
      </a>
    ) : (
      <button key={index} type="button" class={style} disabled={!run} data-back={isBack} onClick={run}>
        {label} {keys && <Keys codes={keys} />}
      </button>
    );
  });
  return buttons ? <div class={isMinor ? 'actions minor' : 'actions'}>{buttons}</div> : null;
}

export interface CardProps {
  readonly title: string;
  readonly tone?: 'win' | 'loss' | undefined;
  /** It comes while thumbs are on the pads, so it keeps away from them. */
  readonly isInterruption?: boolean;
  /** The first takes the focus. */
  readonly actions?: Row | undefined;
  /** Quieter ones. */
  readonly links?: Row;
  readonly children?: ComponentChildren;
}

export function Card({ title, tone, isInterruption, actions, links, children }: CardProps) {
  return (
    <Dialog title={title} tone={tone} name={isInterruption ? 'interruption' : ''}>
      {children}
      <footer>
        <Actions row={actions} />
        <Actions row={links} isMinor />
      </footer>
    </Dialog>
  );
}

/** For a start card. `pace` is the game speed, in percent. */
export function TermsLine({ terms: { text, pays }, pace }: { terms: Terms; pace: number }) {
  return (
    <p class={pays ? 'reward' : 'terms'}>{pace < FULL_PACE ? say.slowed({ terms: text, pace }) : text}</p>
  );
}

export function NewsList({ news }: Pick<Session, 'news'>) {
  return (
    <div class="news" role="status">
      {news?.map(({ text, tone, share }) => (
        <p key={text} class={tone} style={{ '--share': share }}>
          {text}
        </p>
      ))}
    </div>
  );
}

interface SessionCardsProps {
  readonly session: Session;
  /** The game's word for giving up, and what it says when it asks. */
  readonly giveUp: { readonly label: string; readonly warning: ComponentChildren };
  readonly start?: ComponentChildren;
  /** What the pause card shows, and what else it offers. */
  readonly help?: ComponentChildren;
  readonly options?: CardAction;
  readonly restart?: () => void;
  readonly result?: ComponentChildren;
}

/** Whichever card the session calls for. */
export function SessionCards({ session, giveUp, start, help, options, restart, result }: SessionCardsProps) {
  const { phase, question } = session;
  const resume = { label: say.resume, run: () => session.play(), isBack: true };
  function leave(): void {
    session.giveUp();
    // A server has yet to answer.
    session.leave();
    history.back();
  }
  if (phase === 'ready') return <>{start}</>;
  if (session.showsResult) return <>{result}</>;
  if (question) {
    const { label, warning, run } = {
      giveUp: { ...giveUp, run: () => session.giveUp() },
      restart: { label: say.restart, warning: say.restartWarning, run: restart },
      leave: { label: say.leave, warning: say.leaveWarning, run: leave },
    }[question];
    return (
      <Card key={question} title={label} tone="loss" isInterruption actions={[resume, { label, run }]}>
        <p>{warning}</p>
      </Card>
    );
  }
  if (phase !== 'paused') return null;
  const actions = [
    resume,
    options,
    restart && { label: say.restart, run: () => session.ask('restart') },
    { label: giveUp.label, run: () => session.ask('giveUp') },
  ];
  return (
    <Card title={say.paused} isInterruption actions={actions}>
      {help}
    </Card>
  );
}
