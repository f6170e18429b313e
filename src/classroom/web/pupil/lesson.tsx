import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clockText } from '../../../core/text.ts';
import * as say from '../../../messages/compiled/pupil.ts';
import { keepScreenAwake } from '../../../platform/browser/wake-lock.ts';
import { Button, useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
import type { Prompt, PupilView } from '../../rules/views.ts';
import { isFeedbackPrompt, isQuestionPrompt, isVotedPrompt } from '../../rules/views.ts';
import { useFit } from '../fit.ts';
import { teamName } from '../names.tsx';
import { useSettled } from '../taps.tsx';
import { Card } from './card.tsx';
import { useCues } from './cues.ts';
import { FeedbackCard, Review, VotedCard } from './feedback.tsx';
import { QuestionCard } from './question.tsx';
import { type Session, type SessionProps, useTimeLeft } from './session.ts';
import { supports } from './supports.ts';
import { SupportsButton } from './supports-dialog.tsx';

type Props = SessionProps & { readonly view: PupilView };

function Header({ session, view, redraw }: Props & { redraw(): void }) {
  const toMaster = view.homework?.toMaster;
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
        {toMaster ? <span>{say.toMaster({ count: toMaster })}</span> : null}
        {view.inARow > 1 && (
          <span key={view.inARow} class="streak">
            {say.inARow({ count: view.inARow })}
          </span>
        )}
      </Status>
      <SupportsButton isSilenced={view.isSilenced === true} onChange={redraw} />
    </header>
  );
}

function PromptCard({ session, view, prompt }: Props & { prompt: Prompt }) {
  const { Step } = session.screens;
  if (isQuestionPrompt(prompt)) return <QuestionCard session={session} prompt={prompt} />;
  if (isFeedbackPrompt(prompt)) return <FeedbackCard session={session} prompt={prompt} />;
  if (isVotedPrompt(prompt)) return <VotedCard session={session} prompt={prompt} />;
  return <Step view={view} send={session.send} step={prompt} />;
}

function Screen({ session, view, children }: Props & { children: ComponentChildren }) {
  const { Emblem, rules, resultOf } = session.screens;
  const { phase, prompt, team, teamPlace } = view;
  if (prompt) return <PromptCard session={session} view={view} prompt={prompt} />;
  const icon = <Emblem isFinal={phase === 'ended'} />;
  if (view.homework && view.review)
    return (
      <Card icon={<Emblem isFinal />} title={view.homework.isDone ? say.homeworkDone : say.homeworkClosed}>
        <p>{resultOf(view)}</p>
        {children}
      </Card>
    );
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
        {view.pace !== 'together' && <p>{rules}</p>}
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
  useCues(session, screen);
  const redraw = useRedraw();
  const waiting = useWaitingText(session);
  const trouble = troubleOf(session);
  // Only the first step leaves the text its size, and a review is meant to scroll.
  const steps = view?.review?.length ? 0 : supports.isLarge ? 1 : FIT_STEPS;
  const page = useFit(steps, overflowsScreen, [screen, waiting, trouble, session.viewedAt, steps].join());
  // A new screen takes no tap that was meant for the one before.
  const isSettled = useSettled(`${screen} ${status.state === 'closed'}`);
  const classes = `phone ${isSettled ? '' : 'arriving'} ${session.isWaiting ? 'waiting' : ''}`;
  const leaveButton = <Button class="big" label={say.joinAnother} onClick={leave} />;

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
      {view ? <Header session={session} view={view} redraw={redraw} /> : <h1 class="unseen">{title}</h1>}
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
      {view?.review && <Review missed={view.review} />}
    </main>
  );
}
