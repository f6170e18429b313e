import './runner.css';
import type { ComponentChild } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/runner-play.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import type { Arcade, GameModule, ScreenProps } from '../../../shell/web/arcade.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { PlayFrame, TouchPad } from '../../../shell/web/play-frame.tsx';
import { Attempt, loadBestRuns, type Order, orderFor } from '../attempt.ts';
import { TITLE } from '../rules/identity.ts';
import type { Mode } from '../rules/run.ts';
import { Player } from './controller.ts';
import { jumpOrRetry, Playing } from './playing.tsx';
import { type Director, View } from './view.tsx';

const loadTheatre = () => onDemand(import('./replays.tsx'));

type Theatre = Awaited<ReturnType<typeof loadTheatre>>;

function inTheatre(arcade: Arcade, use: (theatre: Theatre) => void): void {
  loadTheatre().then(use, (refusal: Error) => arcade.say(refusal.message));
}

/** Fetches what the end of a run needs, in case the connection does not last that long. */
const fetchEnding = () => void Promise.allSettled([loadBestRuns(), loadTheatre()]);

export function PlayScreen({ arcade, first }: { arcade: Arcade; first: Order }) {
  const { host } = arcade;
  const director = useRef<Director>(null);
  const [{ player, count }, setPlay] = useState(() => ({
    player: new Player(new Attempt(host, first)),
    count: 0,
  }));
  // Set while a lesson is shown.
  const [theatre, setTheatre] = useState<Theatre>();
  const { attempt } = player;
  const { lesson } = attempt;

  function deal(order: Order, startsAtOnce: boolean): void {
    const next = new Player(new Attempt(host, order));
    if (startsAtOnce) next.press('jump');
    setPlay({ player: next, count: count + 1 });
    setTheatre(undefined);
  }
  const retry = () => deal(attempt.retryOrder, true);
  const newCourse = () => deal({ mode: first.mode }, false);

  return (
    <PlayFrame title={TITLE}>
      <TouchPad
        name="duck"
        label={say.duck}
        press={() => player.press('duckStart')}
        release={() => player.releaseDuck()}
      />
      <View host={host} director={director}>
        {theatre && lesson ? (
          <theatre.Watching
            host={host}
            director={director}
            begin={() => theatre.showLesson(lesson, attempt.game.inputs)}
            retry={retry}
          >
            <button type="button" data-back onClick={() => setTheatre(undefined)}>
              {say.back}
            </button>
          </theatre.Watching>
        ) : (
          <Playing
            key={count}
            {...{ player, director, retry, newCourse }}
            onStart={fetchEnding}
            showLesson={() => inTheatre(arcade, setTheatre)}
            saveReplay={(replay) => inTheatre(arcade, ({ saveReplay }) => saveReplay(replay))}
          />
        )}
      </View>
      <TouchPad name="jump" label={say.jump} press={() => jumpOrRetry(player, retry)} />
    </PlayFrame>
  );
}

function Screen({ arcade, mode, query }: ScreenProps) {
  const play = <PlayScreen arcade={arcade} first={orderFor(mode as Mode, query.get('seed') ?? undefined)} />;
  const [best, setBest] = useState<ComponentChild | 'loading'>(query.has('best') ? 'loading' : undefined);
  useLifetime(() => {
    if (!query.has('best')) return;
    inTheatre(arcade, ({ openBestRun }) => {
      const screen = openBestRun(arcade, mode as Mode);
      setBest(screen);
      if (!screen) arcade.say(say.noBestRun);
    });
  });
  return best === 'loading' ? null : (best ?? play);
}

export const RUNNER_MODULE: GameModule = {
  Screen,
  openReplay: async (arcade, stored, name) => (await loadTheatre()).openReplay(arcade, stored, name),
};
