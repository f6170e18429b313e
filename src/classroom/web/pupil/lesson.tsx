import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clockText } from '../../../core/text.ts';
import * as say from '../../../messages/compiled/pupil.ts';
import { keepScreenAwake } from '../../../platform/browser/wake-lock.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import type { Prompt, PupilView } from '../../rules/views.ts';
import { isFeedbackPrompt, isQuestionPrompt } from '../../rules/views.ts';
import { useFit } from '../fit.ts';
import { teamName } from '../names.tsx';
import { useSettled } from '../taps.tsx';
import { Card } from './card.tsx';
import { FeedbackCard, QuestionCard } from './question.tsx';
import type { SessionProps } from './session.ts';
import { type Session, useTimeLeft } from './session.ts';

type Props = SessionProps & { readonly view: PupilView };

function Header({ session, view }: Props) {
  const { Scene, Status } = session.screens;
  const left = useTimeLeft(session, view.phase === 'climbing' ? (view.gameLeftMs ?? 0) : 0);
  return (
    <header class="standing">
      <Scene view={view} send={session.send} />
      <h1>
        <bdi>{view.name}</bdi>
        {view.team !== null && <small>{teamName(view.team)}</small>}
      </h1>
      <Status view={view} send={session.send}>
        {left > 0 && <span>{say.timeLeft({ time: clockText(Math.ceil(left / 1000)) })}</span>}
      </Status>
    </header>
  );
}

function PromptCard({ session, view, prompt }: Props & { prompt: Prompt }) {
  const { Step } = session.screens;
  if (isQuestionPrompt(prompt)) return <QuestionCard session={session} prompt={prompt} />;
  if (isFeedbackPrompt(prompt)) return <FeedbackCard session={session} prompt={prompt} />;
  return <Step view={view} send={session.send} step={prompt} />;
}

function Screen({ session, view, children }: Props & { children: ComponentChildren }) {
  const { Emblem, rules, resultOf } = session.screens;
  const { phase, prompt, team, teamPlace } = view;
  if (prompt) return <PromptCard session={session} view={view} prompt={prompt} />;
  const icon = <Emblem isFinal={phase === 'ended'} />;
  if (phase === 'paused')
    return (
      <Card icon={icon} title={say.paused}>
        <p>{say.pausedNote}</p>
      </Card>
    );
  if (phase !== 'ended')
    return (
      <Card icon={icon} title={say.joined}>
        <p>{say.joinedNote}</p>
        <p>{rules}</p>
      </Card>
    );
  return (
    <Card icon={icon} title={say.finished(view)}>
      <p>{resultOf(view)}</p>
      {team !== null && teamPlace !== null && (
        <p>{say.teamFinished({ team: teamName(team), place: teamPlace })}</p>
      )}
      {children}
    </Card>
  );
}

function troubleOf({ status, refusal, view }: Session): string | undefined {
  if (status.state === 'reconnecting') return view ? say.reconnecting : say.connecting;
  return status.state === 'held' ? status.reason : refusal;
}

/** Most answers are marked at once, and need no word. */
function useWaitingText({ isWaiting, view }: Session): string | undefined {
  if (!useSettled(isWaiting) || !isWaiting) return undefined;
  return view?.prompt?.kind === 'question' ? say.answerWaits : say.tapWaits;
}

const FIT_STEPS = 4;
const overflowsScreen = (page: HTMLElement) => page.offsetHeight > innerHeight;

export function LessonPage({ session, leave }: SessionProps & { leave(): void }) {
  const { view, status } = session;
  const { title, Emblem, Notices, longSteps } = session.screens;
  const screen = `${view?.phase} ${longSteps.find((kind) => kind === view?.prompt?.kind) ?? view?.turn}`;
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>('main h2')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
  useLifetime(keepScreenAwake);
  const waiting = useWaitingText(session);
  const trouble = troubleOf(session);
  const page = useFit(FIT_STEPS, overflowsScreen, [screen, waiting, trouble, session.viewedAt].join());
  // A new screen takes no tap that was meant for the one before.
  const isSettled = useSettled(`${screen} ${status.state === 'closed'}`);
  const classes = `phone ${isSettled ? '' : 'arriving'} ${session.isWaiting ? 'waiting' : ''}`;
  const leaveButton = (
    <button type="button" class="big" onClick={leave}>
      {say.joinAnother}
    </button>
  );

  if (status.state === 'closed') {
    return (
      <main ref={page} class={classes}>
        <h1 class="unseen">{title}</h1>
        <Card icon={<Emblem isFinal={false} />} title={status.reason}>
          {leaveButton}
        </Card>
      </main>
    );
  }
  return (
    <main ref={page} class={classes}>
      {view ? <Header session={session} view={view} /> : <h1 class="unseen">{title}</h1>}
      <p class="fault" role="alert">
        {trouble}
        {waiting && <span>{waiting}</span>}
      </p>
      <div role="status">{view && <Notices view={view} send={session.send} screen={screen} />}</div>
      {view && (
        <Screen key={screen} session={session} view={view}>
          {leaveButton}
        </Screen>
      )}
    </main>
  );
}
