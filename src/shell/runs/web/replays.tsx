// Replays and lessons, which load once a run has begun or a replay is asked for.

import type { ComponentChild, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Replay } from '../../../core/replay.ts';
import { formatReplay, verifiedReplay } from '../../../core/replay-file.ts';
import * as say from '../../../messages/compiled/runs-replay.ts';
import { download } from '../../../platform/browser/files.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import type { Arcade } from '../../web/arcade.ts';
import { PlayFrame } from '../../web/play-frame.tsx';
import { linkTo } from '../../web/routes.ts';
import { loadBestRuns } from '../attempt.ts';
import { type Mode, modeTitle, type RunReplay, type RunTypes } from '../game.ts';
import { replayClip } from '../viewer.ts';
import type { ViewSource, WebRunGame } from './game.ts';
import { View } from './view.tsx';
import { Watching } from './watching.tsx';

export { openGhost } from '../ghost-link.ts';
export { lessonClip } from '../viewer.ts';
export { Challenge } from './challenge.tsx';
export { Watching };

type Setup = RunTypes['setup'];

interface ReplayProps {
  readonly kind: WebRunGame;
  readonly arcade: Arcade;
  readonly replay: Replay<Setup>;
  readonly caption: string;
  /** Where it leads. Without any, to its own course. */
  readonly children?: VNode;
}

const namesOf = ({ mode, seed }: Setup) => ({ mode: modeTitle(mode), seed: seed.slice(0, 40) });

export function ReplayScreen({ kind, arcade: { host }, replay, caption, children }: ReplayProps) {
  const source = useRef<ViewSource>(null);
  const { mode, seed } = replay.setup;
  const exit = children ?? { label: say.runCourse, href: linkTo(kind.path, mode, { seed }) };
  return (
    <PlayFrame title={say.title} name={kind.path}>
      <View {...{ kind, host, source }}>
        <Watching {...{ kind, host, source, caption, exit }} clip={() => replayClip(kind, replay)} />
      </View>
    </PlayFrame>
  );
}

export async function openReplay(
  kind: WebRunGame,
  arcade: Arcade,
  stored: Replay,
  name: string,
): Promise<ComponentChild> {
  const replay = verifiedReplay(kind.rules, (await onDemand(kind.load())).parse(stored), name);
  const caption = say.verified({ ...namesOf(replay.setup), hash: replay.hashes.at(-1) ?? '' });
  return <ReplayScreen {...{ kind, arcade, replay, caption }} />;
}

export async function openBestRun(kind: WebRunGame, arcade: Arcade, mode: Mode): Promise<ComponentChild> {
  const replay = (await loadBestRuns(kind, arcade.host.replays)).best(mode);
  return (
    replay && <ReplayScreen {...{ kind, arcade, replay }} caption={say.bestRun(namesOf(replay.setup))} />
  );
}

export function saveReplay({ shelfPrefix }: WebRunGame, replay: RunReplay): void {
  download(`gauntlet-${shelfPrefix}${replay.setup.mode}-${replay.outcome.score}.json`, formatReplay(replay));
}
