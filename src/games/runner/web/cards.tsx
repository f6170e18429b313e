import * as common from '../../../messages/compiled/play.ts';
import * as say from '../../../messages/compiled/runner-play.ts';
import { LEADERBOARD } from '../../../shell/leaderboard/web/links.ts';
import { keysOf } from '../../../shell/web/arcade.ts';
import { Card, NewsList, TermsLine, TO_BOARD } from '../../../shell/web/cards.tsx';
import { CopyLink, Keys } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { linkTo } from '../../../shell/web/routes.ts';
import type { Attempt } from '../attempt.ts';
import { dayOfSeed } from '../rules/endless/state.ts';
import type { RunReplay } from '../rules/recording.ts';
import { endingOf, missText, modeTitle } from '../texts.ts';
import { type Action, RUNNER_CONTROLS } from './controls.ts';

export function StartCard({ attempt: { host, game, terms, ghost, pace } }: { attempt: Attempt }) {
  const keys = (action: Action) => () => <Keys codes={keysOf(host.profile, RUNNER_CONTROLS, action)} />;
  return (
    <div class="notice start">
      <h2>
        <PixelText text={modeTitle(game.setup.mode)} />
      </h2>
      <TermsLine terms={terms ?? { text: ghost ? say.withGhost : say.nearMisses }} pace={pace} />
      <p class="for-keys">{say.byKeys({ jump: keys('jump'), duck: keys('duck'), pause: keys('pause') })}</p>
      <p class="for-touch">{say.byTouch}</p>
      <p class="for-pad">{say.byPad({ key: (name) => <kbd>{name}</kbd> })}</p>
      <p class="go">
        <PixelText text={say.start} />
      </p>
    </div>
  );
}

export interface AfterRun {
  retry(): void;
  newCourse(): void;
  showLesson(): void;
  saveReplay(replay: RunReplay): void;
}

export function ResultCard({
  attempt,
  retry,
  newCourse,
  showLesson,
  saveReplay,
}: AfterRun & { attempt: Attempt }) {
  const { host, game, lesson, replay } = attempt;
  const { mode, seed } = game.setup;
  const { title, message } = endingOf(game.run);
  const keys = (action: Action) => keysOf(host.profile, RUNNER_CONTROLS, action);
  const toPost = linkTo(RUNNER_CONTROLS.path, LEADERBOARD.id, { post: '', date: dayOfSeed(seed) });
  return (
    <Card
      title={title}
      tone={game.run.result === 'win' ? 'win' : 'loss'}
      actions={[
        { label: say.retry, run: retry, keys: keys('retry') },
        lesson && { label: say.lesson, run: showLesson, keys: keys('lesson') },
        mode === 'daily' && { label: say.postScore, href: toPost },
        attempt.offersNewCourse && { label: say.newCourse, run: newCourse },
      ]}
      links={[
        TO_BOARD,
        <CopyLink key="share" label={say.share} link={linkTo(RUNNER_CONTROLS.path, mode, { seed })} />,
        replay && { label: common.saveReplay, run: () => saveReplay(replay) },
      ]}
    >
      <p>{message}</p>
      {lesson && <p class="miss">{missText(lesson.miss)}</p>}
      <NewsList news={attempt.news} />
    </Card>
  );
}
