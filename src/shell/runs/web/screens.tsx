import { useRef, useState } from 'preact/hooks';
import { Refusal, reasonIn } from '../../../core/refusal.ts';
import * as say from '../../../messages/compiled/runs-play.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import type { Arcade, GameModule } from '../../web/arcade.ts';
import { useLifetime } from '../../web/parts.tsx';
import { PlayFrame } from '../../web/play-frame.tsx';
import type { ViewSource, WebRunGame } from './game.ts';
import { Playing } from './playing.tsx';
import { View } from './view.tsx';
import './runs.css';
import type { ComponentChild } from 'preact';
import { Attempt, loadBestRuns, type RunRequest, requestFor } from '../attempt.ts';
import type { Mode } from '../game.ts';

const loadReplays = () => onDemand(import('./replays.tsx'));

type Replays = Awaited<ReturnType<typeof loadReplays>>;

function withReplays(arcade: Arcade, use: (replays: Replays) => unknown): void {
  loadReplays()
    .then(use)
    .catch((error) => arcade.say(reasonIn(error)));
}

interface PlayProps {
  readonly kind: WebRunGame;
  readonly arcade: Arcade;
  readonly first: RunRequest;
}

export function PlayScreen({ kind, arcade, first }: PlayProps) {
  const { host } = arcade;
  const source = useRef<ViewSource>(null);
  function playOf(request: RunRequest, count: number) {
    const attempt = new Attempt(kind, host, request);
    return { attempt, controller: kind.controllerOf(attempt), count };
  }
  const [{ attempt, controller, count }, setPlay] = useState(() => playOf(first, 0));
  // Set while a lesson is shown.
  const [replays, setReplays] = useState<Replays>();
  const { lesson } = attempt;

  function deal(request: RunRequest, startsAtOnce: boolean): void {
    const next = playOf(request, count + 1);
    if (startsAtOnce) {
      next.controller.press('jump');
      next.controller.skipLeadIn?.();
    }
    setPlay(next);
    setReplays(undefined);
  }
  const retry = () => deal(attempt.retryRequest, true);
  const goOn = () => (attempt.nextTier ? location.assign(`#/${kind.path}/${attempt.nextTier}`) : retry());
  const newCourse = () => deal({ mode: first.mode }, false);
  function tap(): void {
    controller.tap();
    if (attempt.showsResult && !attempt.isLateTap()) goOn();
  }

  return (
    <PlayFrame title={kind.poster.challenge.title} name={kind.path}>
      <View {...{ kind, host, source }}>
        {replays && lesson ? (
          <replays.Watching
            {...{ kind, host, source, retry }}
            clip={() => replays.lessonClip(kind, lesson, attempt.game.inputs)}
            exit={{ label: say.back, run: () => setReplays(undefined), isBack: true }}
          />
        ) : (
          <Playing
            key={count}
            {...{ kind, attempt, controller, source, tap, goOn, retry, newCourse }}
            // What the end of a run needs, in case the connection does not last that long.
            onStart={() => Promise.allSettled([loadBestRuns(kind, host.replays), loadReplays()])}
            showLesson={() => withReplays(arcade, setReplays)}
            saveReplay={(replay) => withReplays(arcade, ({ saveReplay }) => saveReplay(kind, replay))}
          />
        )}
      </View>
      {kind.Pads && <kind.Pads controller={controller} tap={tap} />}
    </PlayFrame>
  );
}

/** A game's screens: playing, its best runs, and replays that are opened. */
export const runModule = (kind: WebRunGame): GameModule => ({
  Screen({ arcade, mode, query }) {
    const ghost = query.get('ghost');
    const isLinked = ghost !== null || query.has('best');
    const [linked, setLinked] = useState<ComponentChild | 'loading'>(isLinked ? 'loading' : undefined);

    async function follow({ openBestRun, openGhost }: Replays): Promise<ComponentChild> {
      if (ghost !== null) return <PlayScreen {...{ kind, arcade }} first={await openGhost(kind, ghost)} />;
      const screen = await openBestRun(kind, arcade, mode as Mode);
      if (!screen) throw new Refusal(say.noBestRun);
      return screen;
    }

    useLifetime(() => {
      if (!isLinked) return;
      void loadReplays()
        .then(follow)
        .catch((error) => void arcade.say(reasonIn(error)))
        .then(setLinked);
    });
    const first = requestFor(mode as Mode, query.get('seed') ?? undefined);
    return linked === 'loading' ? null : (linked ?? <PlayScreen {...{ kind, arcade, first }} />);
  },
  openReplay: async (arcade, stored, name) => (await loadReplays()).openReplay(kind, arcade, stored, name),
});
