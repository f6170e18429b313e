import './runner.css';
import { useRef, useState } from 'preact/hooks';
import { valueOrRefuse } from '../../../core/document.ts';
import { findMismatch, type Replay } from '../../../core/replay.ts';
import { alteredReplay } from '../../../core/replay-file.ts';
import type { Arcade, GameModule, ScreenProps } from '../../../shell/web/arcade.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { TouchPad } from '../../../shell/web/play-frame.tsx';
import { linkTo } from '../../../shell/web/routes.ts';
import { Attempt, type Order, orderFor } from '../attempt.ts';
import { bestRun } from '../best-runs.ts';
import { parseRunReplay } from '../rules/replay-schema.ts';
import { type Mode, RUNNER_RULES, type Setup } from '../rules/run.ts';
import { showLesson, showReplay } from '../rules/show.ts';
import { modeTitle, TITLE } from '../rules/texts.ts';
import { RUNNER_CONTROLS } from './controls.ts';
import { Player } from './player.ts';
import { jumpOrRetry, Playing } from './playing.tsx';
import { type Director, View } from './view.tsx';
import { Watching } from './watching.tsx';

function PlayScreen({ arcade: { host }, first }: { arcade: Arcade; first: Order }) {
  const director = useRef<Director>(null);
  const [{ player, count }, setPlay] = useState(() => ({
    player: new Player(new Attempt(host, first)),
    count: 0,
  }));
  const [isLearning, setLearning] = useState(false);
  const { attempt } = player;
  const lesson = isLearning ? attempt.ending?.lesson : undefined;

  function deal(order: Order, startsAtOnce: boolean): void {
    const next = new Player(new Attempt(host, order));
    if (startsAtOnce) next.press('jump');
    setPlay({ player: next, count: count + 1 });
    setLearning(false);
  }
  const retry = () => deal(attempt.retryOrder, true);
  const newCourse = () => deal({ mode: first.mode }, false);

  return (
    <main class="play">
      <h1 class="unseen">{TITLE}</h1>
      <TouchPad label="Duck" press={() => player.press('duckStart')} release={() => player.releaseDuck()} />
      <View host={host} director={director}>
        {lesson ? (
          <Watching
            host={host}
            director={director}
            begin={() => showLesson(lesson, attempt.game.inputs)}
            retry={retry}
          >
            <button type="button" data-back onClick={() => setLearning(false)}>
              Back
            </button>
          </Watching>
        ) : (
          <Playing
            key={count}
            {...{ host, player, director, retry, newCourse }}
            showLesson={() => setLearning(true)}
          />
        )}
      </View>
      <TouchPad label="Jump" press={() => jumpOrRetry(player, retry)} />
    </main>
  );
}

function ReplayScreen({
  arcade: { host },
  replay,
  note,
}: {
  arcade: Arcade;
  replay: Replay<Setup>;
  note: string;
}) {
  const director = useRef<Director>(null);
  const { mode, seed } = replay.setup;
  const caption = `${modeTitle(mode)}, seed ${seed.slice(0, 40)}. ${note}`;
  return (
    <main class="play">
      <h1 class="unseen">Replay</h1>
      <View host={host} director={director}>
        <Watching host={host} director={director} begin={() => showReplay(replay)} caption={caption}>
          <a class="button" href={linkTo(RUNNER_CONTROLS.path, mode, { seed })}>
            Run this course
          </a>
        </Watching>
      </View>
    </main>
  );
}

function Screen({ arcade, mode, query }: ScreenProps) {
  const [best] = useState(() => (query.has('best') ? bestRun(arcade.host.replays, mode as Mode) : undefined));
  useLifetime(() => {
    if (query.has('best') && !best)
      queueMicrotask(() => arcade.say('No run of this mode is kept in this browser yet.'));
  });
  if (best) return <ReplayScreen arcade={arcade} replay={best} note="Your best run." />;
  return <PlayScreen arcade={arcade} first={orderFor(mode as Mode, query.get('seed') ?? undefined)} />;
}

export const RUNNER_MODULE: GameModule = {
  Screen,
  openReplay(arcade, stored, name) {
    const replay = valueOrRefuse(parseRunReplay(stored), name);
    const mismatch = findMismatch(RUNNER_RULES, replay);
    if (mismatch) throw alteredReplay(name, mismatch);
    return (
      <ReplayScreen
        arcade={arcade}
        replay={replay}
        note={`Verified: it plays to hash ${replay.hashes.at(-1)}.`}
      />
    );
  },
};
