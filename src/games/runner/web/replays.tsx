// Replays and lessons, which load once a run has begun or a replay is asked for.

import type { ComponentChild } from 'preact';
import { useRef } from 'preact/hooks';
import { valueOrRefuse } from '../../../core/document.ts';
import { findMismatch, type Replay } from '../../../core/replay.ts';
import { alteredReplay, formatReplay } from '../../../core/replay-file.ts';
import { download } from '../../../platform/browser/files.ts';
import type { Arcade } from '../../../shell/web/arcade.ts';
import { PlayFrame } from '../../../shell/web/play-frame.tsx';
import { linkTo } from '../../../shell/web/routes.ts';
import { bestRun } from '../best-runs.ts';
import type { RunReplay } from '../rules/recording.ts';
import { parseRunReplay } from '../rules/replay-schema.ts';
import { type Mode, RUNNER_RULES, type Setup } from '../rules/run.ts';
import { showReplay } from '../rules/viewer.ts';
import { modeTitle } from '../texts.ts';
import { RUNNER_CONTROLS } from './controls.ts';
import { View, type ViewSource } from './view.tsx';
import { Watching } from './watching.tsx';

export { showLesson } from '../rules/viewer.ts';
export { Watching };

interface ReplayProps {
  readonly arcade: Arcade;
  readonly replay: Replay<Setup>;
  readonly caption: string;
  /** Where it leads. Without any, to its own course. */
  readonly children?: ComponentChild;
}

const captionOf = ({ setup: { mode, seed } }: Replay<Setup>, note: string) =>
  `${modeTitle(mode)}, seed ${seed.slice(0, 40)}. ${note}`;

export function ReplayScreen({ arcade: { host }, replay, caption, children }: ReplayProps) {
  const source = useRef<ViewSource>(null);
  const { mode, seed } = replay.setup;
  return (
    <PlayFrame title="Replay">
      <View host={host} source={source}>
        <Watching host={host} source={source} begin={() => showReplay(replay)} caption={caption}>
          {children ?? (
            <a class="button" href={linkTo(RUNNER_CONTROLS.path, mode, { seed })}>
              Run this course
            </a>
          )}
        </Watching>
      </View>
    </PlayFrame>
  );
}

export function openReplay(arcade: Arcade, stored: Replay, name: string): ComponentChild {
  const replay = valueOrRefuse(parseRunReplay(stored), name);
  const mismatch = findMismatch(RUNNER_RULES, replay);
  if (mismatch) throw alteredReplay(name, mismatch);
  const note = `Verified: it plays to hash ${replay.hashes.at(-1)}.`;
  return <ReplayScreen arcade={arcade} replay={replay} caption={captionOf(replay, note)} />;
}

export function openBestRun(arcade: Arcade, mode: Mode): ComponentChild {
  const best = bestRun(arcade.host.replays, mode);
  return best && <ReplayScreen arcade={arcade} replay={best} caption={captionOf(best, 'Your best run.')} />;
}

export function saveReplay(replay: RunReplay): void {
  download(`gauntlet-${replay.setup.mode}-${replay.outcome.score}.json`, formatReplay(replay));
}
