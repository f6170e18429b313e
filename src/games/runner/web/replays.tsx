// Replays and lessons, which load once a run has begun or a replay is asked for.

import type { ComponentChild, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Replay } from '../../../core/replay.ts';
import { formatReplay, verifiedReplay } from '../../../core/replay-file.ts';
import * as say from '../../../messages/compiled/runner-replay.ts';
import { download } from '../../../platform/browser/files.ts';
import type { Arcade } from '../../../shell/web/arcade.ts';
import { PlayFrame } from '../../../shell/web/play-frame.tsx';
import { linkTo } from '../../../shell/web/routes.ts';
import { bestRun } from '../best-runs.ts';
import type { RunReplay } from '../rules/recording.ts';
import { parseRunReplay } from '../rules/replay-schema.ts';
import { type Mode, RUNNER_RULES, type Setup } from '../rules/run.ts';
import { replayClip } from '../rules/viewer.ts';
import { modeTitle } from '../texts.ts';
import { RUNNER_CONTROLS } from './controls.ts';
import { View, type ViewSource } from './view.tsx';
import { Watching } from './watching.tsx';

export { lessonClip } from '../rules/viewer.ts';
export { Watching };

interface ReplayProps {
  readonly arcade: Arcade;
  readonly replay: Replay<Setup>;
  readonly caption: string;
  /** Where it leads. Without any, to its own course. */
  readonly children?: VNode;
}

const namesOf = ({ mode, seed }: Setup) => ({ mode: modeTitle(mode), seed: seed.slice(0, 40) });

export function ReplayScreen({ arcade: { host }, replay, caption, children }: ReplayProps) {
  const source = useRef<ViewSource>(null);
  const { mode, seed } = replay.setup;
  const exit = children ?? { label: say.runCourse, href: linkTo(RUNNER_CONTROLS.path, mode, { seed }) };
  return (
    <PlayFrame title={say.title}>
      <View host={host} source={source}>
        <Watching {...{ host, source, caption, exit }} clip={() => replayClip(replay)} />
      </View>
    </PlayFrame>
  );
}

export function openReplay(arcade: Arcade, stored: Replay, name: string): ComponentChild {
  const replay = verifiedReplay(RUNNER_RULES, parseRunReplay(stored), name);
  const caption = say.verified({ ...namesOf(replay.setup), hash: replay.hashes.at(-1) ?? '' });
  return <ReplayScreen {...{ arcade, replay, caption }} />;
}

export function openBestRun(arcade: Arcade, mode: Mode): ComponentChild {
  const best = bestRun(arcade.host.replays, mode);
  return best && <ReplayScreen arcade={arcade} replay={best} caption={say.bestRun(namesOf(best.setup))} />;
}

export function saveReplay(replay: RunReplay): void {
  download(`gauntlet-${replay.setup.mode}-${replay.outcome.score}.json`, formatReplay(replay));
}
