import './runner.css';
import type { ComponentChild } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/runner-play.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import type { Arcade, GameModule, ScreenProps } from '../../../shell/web/arcade.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { PlayFrame, TouchPad } from '../../../shell/web/play-frame.tsx';
import { Attempt, loadBestRuns, type RunRequest, requestFor } from '../attempt.ts';
import { TITLE } from '../rules/identity.ts';
import type { Mode } from '../rules/run.ts';
import { Controller } from './controller.ts';
import { jumpOrRetry, Playing } from './playing.tsx';
import { View, type ViewSource } from './view.tsx';

const loadReplays = () => onDemand(import('./replays.tsx'));

type Replays = Awaited<ReturnType<typeof loadReplays>>;

function withReplays(arcade: Arcade, use: (replays: Replays) => void): void {
  loadReplays().then(use, (refusal: Error) => arcade.say(refusal.message));
}

/** Fetches what the end of a run needs, in case the connection does not last that long. */
const fetchEnding = () => void Promise.allSettled([loadBestRuns(), loadReplays()]);

export function PlayScreen({ arcade, first }: { arcade: Arcade; first: RunRequest }) {
  const { host } = arcade;
  const source = useRef<ViewSource>(null);
  const [{ controller, count }, setPlay] = useState(() => ({
    controller: new Controller(new Attempt(host, first)),
    count: 0,
  }));
  // Set while a lesson is shown.
  const [replays, setReplays] = useState<Replays>();
  const { attempt } = controller;
  const { lesson } = attempt;

  function deal(request: RunRequest, startsAtOnce: boolean): void {
    const next = new Controller(new Attempt(host, request));
    if (startsAtOnce) next.press('jump');
    setPlay({ controller: next, count: count + 1 });
    setReplays(undefined);
  }
  const retry = () => deal(attempt.retryRequest, true);
  const newCourse = () => deal({ mode: first.mode }, false);

  return (
    <PlayFrame title={TITLE}>
      <TouchPad
        name="duck"
        label={say.duck}
        press={() => controller.press('duckStart')}
        release={() => controller.releaseDuck()}
      />
      <View host={host} source={source}>
        {replays && lesson ? (
          <replays.Watching
            host={host}
            source={source}
            clip={() => replays.lessonClip(lesson, attempt.game.inputs)}
            retry={retry}
            exit={{ label: say.back, run: () => setReplays(undefined), isBack: true }}
          />
        ) : (
          <Playing
            key={count}
            {...{ controller, source, retry, newCourse }}
            onStart={fetchEnding}
            showLesson={() => withReplays(arcade, setReplays)}
            saveReplay={(replay) => withReplays(arcade, ({ saveReplay }) => saveReplay(replay))}
          />
        )}
      </View>
      <TouchPad name="jump" label={say.jump} press={() => jumpOrRetry(controller, retry)} />
    </PlayFrame>
  );
}

function Screen({ arcade, mode, query }: ScreenProps) {
  const play = (
    <PlayScreen arcade={arcade} first={requestFor(mode as Mode, query.get('seed') ?? undefined)} />
  );
  const [best, setBest] = useState<ComponentChild | 'loading'>(query.has('best') ? 'loading' : undefined);
  useLifetime(() => {
    if (!query.has('best')) return;
    withReplays(arcade, ({ openBestRun }) => {
      const screen = openBestRun(arcade, mode as Mode);
      setBest(screen);
      if (!screen) arcade.say(say.noBestRun);
    });
  });
  return best === 'loading' ? null : (best ?? play);
}

export const RUNNER_MODULE: GameModule = {
  Screen,
  openReplay: async (arcade, stored, name) => (await loadReplays()).openReplay(arcade, stored, name),
};
