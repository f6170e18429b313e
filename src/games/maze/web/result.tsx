import { useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import { listenToControls } from '../../../platform/browser/controls.ts';
import { download } from '../../../platform/browser/files.ts';
import type { Host } from '../../../shell/host.ts';
import { controlsOf } from '../../../shell/web/arcade.ts';
import { Dialog, Keys, NewsList, useLifetime } from '../../../shell/web/parts.tsx';
import { isCalm } from '../../../shell/web/preferences.ts';
import type { Duel } from '../duel.ts';
import { faultIn, rematchNotice, troubleNotice } from '../notices.ts';
import { routeScore } from '../report.ts';
import type { MatchRecord } from '../rules/record.ts';
import { formatMatch, matchFileName } from '../rules/record-file.ts';
import { type Reveal, revealOf } from '../rules/reveal.ts';
import { endingOf } from '../rules/texts.ts';
import { findFault } from '../rules/verify.ts';
import { BoardLink } from './cards.tsx';
import { MAZE_CONTROLS } from './controls.ts';
import { createRevealMap } from './scene/reveal-map.ts';
import { Painting, Sprite } from './stage.tsx';

/** The routes are run again in at most this long. */
const SHOW_MS = 8000;

function Routes({ reveal, isStill }: { reveal: Reveal; isStill: boolean }) {
  function begin(canvas: HTMLCanvasElement) {
    const draw = createRevealMap(canvas, reveal);
    const speed = Math.max(1, reveal.lengthMs / SHOW_MS);
    const began = isStill ? Number.NEGATIVE_INFINITY : performance.now();
    let drawn = '';
    return (nowMs: number) => {
      const timeMs = Math.min(reveal.lengthMs, Math.max(0, nowMs - began) * speed);
      const frame = `${timeMs} ${canvas.width} ${canvas.height}`;
      if (frame !== drawn) draw(timeMs);
      drawn = frame;
    };
  }
  return <Painting label="The whole maze, with both routes" begin={begin} />;
}

function Proof({ record, duel }: { record: MatchRecord; duel: Duel | undefined }) {
  const fault = useMemo(() => (duel ? faultIn(duel, record) : findFault(record)), []);
  return (
    <div class={fault ? 'proof refusal' : 'proof'}>
      <p>
        {fault
          ? `✗ This match does not verify: ${fault}.`
          : '✓ Fair play: the seed matches the hash sealed at the start, and deals this maze. Every move is legal.'}
      </p>
      <dl>
        <dt>Seed</dt>
        <dd>{record.maze.seed}</dd>
        <dt>SHA-256</dt>
        <dd>{duel?.client.hash || record.hash}</dd>
      </dl>
    </div>
  );
}

function Rematch({ host, duel }: { host: Host; duel: Duel }) {
  const controls = controlsOf(host.profile, MAZE_CONTROLS);
  const button = useRef<HTMLButtonElement>(null);
  useLifetime((signal) =>
    listenToControls(
      controls,
      {
        press(action, isRepeat) {
          if (action === 'rematch' && !isRepeat) button.current?.click();
          // A key still held from the race must not wander over the card.
          return action === 'rematch' || isRepeat;
        },
        release() {},
        interrupt() {},
      },
      signal,
    ),
  );
  const isOver = duel.status.state === 'closed' || duel.client.hasRivalLeft;
  return (
    <>
      <p class="rematch" role="status">
        {troubleNotice(duel) ?? rematchNotice(duel)}
      </p>
      <div class="actions">
        {isOver ? (
          <a class="button primary" href={`#/${MAZE_CONTROLS.path}/quick`}>
            Find another rival
          </a>
        ) : (
          <button ref={button} type="button" class="primary" onClick={() => duel.rematch()}>
            Rematch <Keys codes={controls.find(({ action }) => action === 'rematch')?.keys ?? []} />
          </button>
        )}
        <BoardLink />
      </div>
    </>
  );
}

/** Without a duel it is a saved match, seen from the first seat. */
export function Result({ host, record, duel }: { host: Host; record: MatchRecord; duel?: Duel }) {
  const seat = duel?.client.seat ?? 0;
  const [reveal, score] = useMemo(() => [revealOf(record, seat), routeScore(record, seat)] as const, []);
  const [showings, setShowings] = useState(0);
  const { title, message } = endingOf(record, seat);
  const { winner } = record.result;
  return (
    <div class="split result">
      <div class="view">
        <Routes key={showings} reveal={reveal} isStill={showings === 0 && isCalm(host.profile)} />
      </div>
      <Dialog title={title} tone={winner === null ? undefined : winner === seat ? 'win' : 'loss'}>
        <p>
          {message} {score > 0 && `Route score ${score}.`}
        </p>
        <NewsList news={duel?.news} />
        {duel && <Rematch host={host} duel={duel} />}
        <ul class="racers">
          {(['player', 'rival'] as const).map((who) => {
            const { name, points } = who === 'player' ? reveal.own : reveal.rival;
            return (
              <li key={who} class={who}>
                <Sprite name={who} />
                <bdi>{name}</bdi>
                <i />
                {counted(points.length - 1, 'move')}
              </li>
            );
          })}
        </ul>
        <Proof record={record} duel={duel} />
        <div class="actions minor">
          <button type="button" class="quiet" onClick={() => setShowings(showings + 1)}>
            Replay routes
          </button>
          <button
            type="button"
            class="quiet"
            onClick={() => download(matchFileName(record), formatMatch(record))}
          >
            Save match
          </button>
          {!duel && <BoardLink />}
        </div>
      </Dialog>
    </div>
  );
}
