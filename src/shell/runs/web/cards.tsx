import { dayOfSeed } from '../../../core/daily.ts';
import { tierTitle } from '../../../core/tiers.ts';
import * as common from '../../../messages/compiled/play.ts';
import * as say from '../../../messages/compiled/runs-play.ts';
import { LEADERBOARD } from '../../leaderboard/web/links.ts';
import { keysOf } from '../../web/arcade.ts';
import { Card, NewsList, TermsLine, TO_BOARD } from '../../web/cards.tsx';
import { CopyLink, Keys, useLoaded } from '../../web/parts.tsx';
import { PixelText } from '../../web/pixel-text.tsx';
import { linkTo } from '../../web/routes.ts';
import type { Attempt } from '../attempt.ts';
import { modeTitle, type RunReplay } from '../game.ts';
import type { WebRunGame } from './game.ts';

interface CardProps {
  readonly kind: WebRunGame;
  readonly attempt: Attempt;
}

export function StartCard({ kind, attempt: { host, setup, terms, ghost, rival, pace } }: CardProps) {
  const keys = (action: string) => () => <Keys codes={keysOf(host.profile, kind, action)} />;
  return (
    <div class="notice start">
      <h2>
        <PixelText text={rival ? say.challenge : modeTitle(setup.mode)} />
      </h2>
      <TermsLine terms={terms ?? { text: ghost ? say.withGhost : say.nearMisses }} pace={pace} />
      <kind.Help keys={keys} />
    </div>
  );
}

export interface AfterRun {
  /** The card's first choice: the next tier after a win, or else a retry. */
  goOn(): void;
  retry(): void;
  newCourse(): void;
  showLesson(): void;
  saveReplay(replay: RunReplay): void;
}

export function ResultCard({
  kind,
  attempt,
  goOn,
  retry,
  newCourse,
  showLesson,
  saveReplay,
}: AfterRun & CardProps) {
  const { host, game, lesson, replay, nextTier } = attempt;
  const { mode, seed } = attempt.setup;
  const replays = useLoaded(() => import('./replays.tsx'));
  const { title, message } = kind.endingOf(game.run);
  const keys = (action: string) => keysOf(host.profile, kind, action);
  const toPost = linkTo(kind.path, LEADERBOARD.id, { post: '', date: dayOfSeed(seed) });
  return (
    <Card
      title={title}
      tone={game.run.result === 'win' ? 'win' : 'loss'}
      actions={[
        nextTier && { label: say.nextTier({ tier: tierTitle(nextTier) }), run: goOn },
        { label: say.retry, run: retry, keys: keys('retry') },
        lesson && { label: say.lesson, run: showLesson, keys: keys('lesson') },
        mode === 'daily' && { label: say.postScore, href: toPost },
        attempt.offersNewCourse && { label: say.newCourse, run: newCourse },
      ]}
      links={[
        TO_BOARD,
        replay && replays && <replays.Challenge key="challenge" {...{ kind, host, replay }} />,
        <CopyLink key="share" label={say.share} link={linkTo(kind.path, mode, { seed })} />,
        replay && { label: common.saveReplay, run: () => saveReplay(replay) },
      ]}
    >
      <p>{message}</p>
      {lesson && <p class="miss">{kind.missText(lesson.miss)}</p>}
      <NewsList news={attempt.news} />
    </Card>
  );
}
