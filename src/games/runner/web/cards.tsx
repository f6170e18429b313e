import { paceMark } from '../../../progress/records.ts';
import { rewardText } from '../../../progress/rewards.ts';
import { PRACTICE_NOTE } from '../../../shell/news.ts';
import { CopyLink, Dialog, Keys, NewsList } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { linkTo } from '../../../shell/web/routes.ts';
import type { Attempt } from '../attempt.ts';
import { LEADERBOARD } from '../leaderboard/identity.ts';
import { rivalText } from '../rival.ts';
import { dayOfSeed } from '../rules/endless/state.ts';
import type { RunReplay } from '../rules/recording.ts';
import { endingOf, FORFEIT_PROMPT, missText, modeTitle } from '../rules/texts.ts';
import { type Action, RUNNER_CONTROLS } from './controls.ts';
import type { Player } from './player.ts';

export type KeysOf = (action: Action) => readonly string[];

function termsOf({ prize, game, ghost, rival }: Attempt): string {
  if (rival) return rivalText(rival);
  if (prize) return `Win: ${rewardText(prize)}`;
  if (!game.run.endless) return PRACTICE_NOTE;
  return ghost ? 'The ghost of your best run keeps you company.' : 'Near misses multiply your coins.';
}

export function StartCard({ attempt, keysOf }: { attempt: Attempt; keysOf: KeysOf }) {
  const pace = paceMark(attempt.pace);
  return (
    <div class="notice start">
      <h2>
        <PixelText text={modeTitle(attempt.game.setup.mode)} />
      </h2>
      <p class={attempt.prize && 'reward'}>
        {termsOf(attempt)}
        {pace && ` (playing${pace})`}
      </p>
      <p class="for-keys">
        Jump <Keys codes={keysOf('jump')} /> Duck <Keys codes={keysOf('duck')} /> Pause{' '}
        <Keys codes={keysOf('pause')} />
      </p>
      <p class="for-touch">Tap to jump. Swipe down to duck.</p>
      <p class="for-pad">
        Jump <kbd>A</kbd> Duck <kbd>B</kbd> Pause <kbd>Start</kbd> Leave <kbd>Select</kbd>
      </p>
      <p class="go">
        <PixelText text="Jump to start" />
      </p>
    </div>
  );
}

export function PauseCard({ player }: { player: Player }) {
  const { game } = player.attempt;
  function forfeit(): void {
    while (!game.run.result) player.press('cancel');
  }
  return (
    <Dialog title="Paused">
      {game.phase === 'forfeitPending' && <p>{FORFEIT_PROMPT}</p>}
      <div class="actions">
        <button type="button" class="primary" onClick={() => player.press('other')}>
          Resume
        </button>
        <button type="button" onClick={forfeit}>
          Forfeit
        </button>
      </div>
    </Dialog>
  );
}

interface ResultProps {
  readonly attempt: Attempt;
  readonly keysOf: KeysOf;
  retry(): void;
  newCourse(): void;
  showLesson(): void;
  saveReplay(replay: RunReplay): void;
}

export function ResultCard({ attempt, keysOf, retry, newCourse, showLesson, saveReplay }: ResultProps) {
  const { game, ending } = attempt;
  const { mode, seed } = game.setup;
  const { title, message } = endingOf(game.run);
  const replay = ending?.replay;
  return (
    <Dialog title={title} tone={game.run.result === 'win' ? 'win' : 'loss'}>
      <p>{message}</p>
      {ending?.lesson && <p class="miss">{missText(ending.lesson.miss)}</p>}
      <NewsList news={ending?.news} />
      <div class="actions">
        <button type="button" class="primary" onClick={retry}>
          Retry <Keys codes={keysOf('retry')} />
        </button>
        {ending?.lesson && (
          <button type="button" onClick={showLesson}>
            Show me how <Keys codes={keysOf('lesson')} />
          </button>
        )}
        {mode === 'daily' && (
          <a
            class="button"
            href={linkTo(RUNNER_CONTROLS.path, LEADERBOARD.id, { post: '', date: dayOfSeed(seed) })}
          >
            Post score
          </a>
        )}
        {attempt.offersNewCourse && (
          <button type="button" onClick={newCourse}>
            New course
          </button>
        )}
      </div>
      <div class="actions minor">
        <a class="button quiet" href="#/" data-back>
          Board
        </a>
        <CopyLink label="Share course" link={linkTo(RUNNER_CONTROLS.path, mode, { seed })} />
        {replay && (
          <button type="button" class="quiet" onClick={() => saveReplay(replay)}>
            Save replay
          </button>
        )}
      </div>
    </Dialog>
  );
}
