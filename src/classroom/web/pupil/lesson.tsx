import { Fragment } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { clockText } from '../../../core/text.ts';
import { checkpointBelow, dangerAt, SUMMIT_TILE } from '../../../games/summit/rules/mountain.ts';
import type { PupilView } from '../../../games/summit/rules/views.ts';
import { ordinal } from '../../../games/summit/web/ordinal.ts';
import { Icon } from '../../../games/summit/web/pupil/icons.tsx';
import { PromptCard } from '../../../games/summit/web/pupil/prompts.tsx';
import { Ridge } from '../../../games/summit/web/pupil/ridge.tsx';
import { keepScreenAwake } from '../../../platform/browser/wake-lock.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { TEAM_NAMES } from '../../rules/names.ts';
import { useFit } from '../fit.ts';
import { useSettled } from '../taps.tsx';
import { Card, type Props, Story, useTimeLeft } from './parts.tsx';
import type { Session } from './session.ts';

type ViewProps = Props & { readonly view: PupilView };

function Header({ session, view }: ViewProps) {
  const left = useTimeLeft(session, view.phase === 'climbing' ? (view.gameLeftMs ?? 0) : 0);
  const seconds = Math.ceil(left / 1000);
  return (
    <header class="standing">
      <Ridge view={view} />
      <h1>
        <bdi>{view.name}</bdi>
        {view.team !== null && <small>{TEAM_NAMES[view.team]}</small>}
      </h1>
      <p>
        <b>{view.tile === SUMMIT_TILE ? 'At the summit' : `Tile ${view.tile}`}</b>
        {view.tile > 0 && (
          <span>
            {ordinal(view.place)} of {view.climbers}
          </span>
        )}
        {seconds > 0 && <span>{clockText(seconds)} left</span>}
        {view.hasShield && (
          <span class="item">
            <Icon name="shield" /> Shield
          </span>
        )}
        {view.hasCompass && (
          <span class="item">
            <Icon name="compass" /> Compass
          </span>
        )}
      </p>
    </header>
  );
}

/** What is at stake on an ordinary question. */
function stakesOf({ prompt, slope, tile }: PupilView): string | undefined {
  if (prompt?.kind !== 'question' || prompt.asked.purpose !== 'climb') return undefined;
  if (tile === SUMMIT_TILE) return 'You made it! Keep practising while the others climb.';
  const below = checkpointBelow(slope, tile);
  return dangerAt(slope, tile) !== undefined && below < tile
    ? `Danger! A miss here falls to tile ${below}.`
    : undefined;
}

function Stage({ session, view, leave }: ViewProps & { leave(): void }) {
  if (view.prompt) return <PromptCard session={session} view={view} prompt={view.prompt} />;
  if (view.phase === 'paused')
    return (
      <Card icon="tent" title="Paused">
        <p>Your teacher has paused the climb. Your clock has stopped.</p>
      </Card>
    );
  if (view.phase !== 'ended') {
    return (
      <Card icon="tent" title="You are in!">
        <p>The climb starts when your teacher is ready.</p>
        <p>
          Right answers climb to the summit at tile {SUMMIT_TILE}. A miss on a red danger tile starts an
          avalanche, down to your last yellow flag.
        </p>
      </Card>
    );
  }
  return (
    <Card icon="peak" title={`You finished ${ordinal(view.place)} of ${view.climbers}`}>
      <p>
        You {view.tile === SUMMIT_TILE ? 'reached the summit' : `climbed to tile ${view.tile}`}, and got{' '}
        {view.right} of {view.asked} right.
      </p>
      {view.team !== null && view.teamPlace !== null && (
        <p>
          Your team, the {TEAM_NAMES[view.team]}, came {ordinal(view.teamPlace)}.
        </p>
      )}
      <LeaveButton leave={leave} />
    </Card>
  );
}

function LeaveButton({ leave }: { leave(): void }) {
  return (
    <button type="button" class="big" onClick={leave}>
      Join another game
    </button>
  );
}

function troubleOf({ status, refusal, view }: Session): string | undefined {
  if (status.state === 'reconnecting') return view ? 'Reconnecting. Your climber is safe.' : 'Connecting…';
  return status.state === 'held' ? status.reason : refusal;
}

/** Most answers are marked at once, and need no word. */
function useWaitingText({ isWaiting, view }: Session): string | undefined {
  if (!useSettled(isWaiting) || !isWaiting) return undefined;
  const isAnswer = view?.prompt?.kind === 'question';
  return isAnswer ? 'Your answer is waiting to be sent.' : 'Your last tap is waiting to be sent.';
}

const FIT_STEPS = 4;
const overflowsScreen = (page: HTMLElement) => page.offsetHeight > innerHeight;

export function Climb({ session, leave }: Props & { leave(): void }) {
  const { view, status } = session;
  // A puzzle is one screen however many moves it takes, so the focus stays among its pieces.
  const screen = `${view?.phase} ${view?.prompt?.kind === 'puzzle' ? 'puzzle' : view?.turn}`;
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>('main h2')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
  // The host's avalanche is told on the screen that it broke into.
  const sweptOn = useMemo(() => screen, [view?.swept?.id]);
  useLifetime(keepScreenAwake);
  const waiting = useWaitingText(session);
  const trouble = troubleOf(session);
  const page = useFit(FIT_STEPS, overflowsScreen, [screen, waiting, trouble, view?.swept?.id].join());
  // A new screen takes no tap that was meant for the one before.
  const isSettled = useSettled(`${screen} ${status.state === 'closed'}`);
  const classes = `phone ${isSettled ? '' : 'arriving'} ${session.isWaiting ? 'waiting' : ''}`;

  if (status.state === 'closed') {
    return (
      <main ref={page} class={classes}>
        <h1 class="unseen">Summit</h1>
        <Card icon="tent" title={status.reason}>
          <LeaveButton leave={leave} />
        </Card>
      </main>
    );
  }
  const stakes = view && stakesOf(view);
  const swept =
    view?.swept?.type === 'avalanche' && view.swept.to === view.tile && sweptOn === screen
      ? [view.swept]
      : [];
  return (
    <main ref={page} class={classes}>
      {view ? <Header session={session} view={view} /> : <h1 class="unseen">Summit</h1>}
      <p class="fault" role="alert">
        {trouble}
        {waiting && <span>{waiting}</span>}
      </p>
      <div role="status">
        {swept.length > 0 && <Story events={swept} />}
        {stakes && <p class={view.tile === SUMMIT_TILE ? 'purpose' : 'stakes'}>{stakes}</p>}
      </div>
      <Fragment key={screen}>{view && <Stage session={session} view={view} leave={leave} />}</Fragment>
    </main>
  );
}
