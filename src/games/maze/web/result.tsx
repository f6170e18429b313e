import { useMemo, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/maze-play.ts';
import { download } from '../../../platform/browser/files.ts';
import type { Host } from '../../../shell/host.ts';
import { keysOf } from '../../../shell/web/arcade.ts';
import { Card, type CardAction, NewsList, TO_BOARD } from '../../../shell/web/cards.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { Canvas } from '../../../shell/web/play-frame.tsx';
import { isCalm } from '../../../shell/web/preferences.ts';
import type { Duel } from '../duel.ts';
import { routeScore } from '../report.ts';
import { faultInRounds } from '../rules/client.ts';
import { SPRINT } from '../rules/locked.ts';
import type { MatchRecord } from '../rules/record.ts';
import { formatMatch, matchFileName } from '../rules/record-file.ts';
import { type Reveal, revealOf } from '../rules/reveal.ts';
import { findFault } from '../rules/verify.ts';
import { endingOf, rematchNotice, roundTitle, scoreText, troubleNotice } from '../texts.ts';
import { MAZE_CONTROLS } from './controls.ts';
import { Sprite } from './parts.tsx';
import { createRevealMap } from './scene/reveal-map.ts';

/** The routes are run again in at most this long. */
const SHOW_MS = 8000;

function Routes({
  reveal,
  isStill,
  mostMs = SHOW_MS,
}: {
  reveal: Reveal;
  isStill: boolean;
  mostMs?: number;
}) {
  function begin(canvas: HTMLCanvasElement) {
    const draw = createRevealMap(canvas, reveal);
    const speed = Math.max(1, reveal.lengthMs / mostMs);
    const began = isStill ? Number.NEGATIVE_INFINITY : performance.now();
    let drawn = '';
    function paint(nowMs: number): void {
      const timeMs = Math.min(reveal.lengthMs, Math.max(0, nowMs - began) * speed);
      const frame = `${timeMs} ${canvas.width} ${canvas.height}`;
      if (frame !== drawn) draw(timeMs);
      drawn = frame;
    }
    return { paint };
  }
  return <Canvas label={say.routesCanvas} begin={begin} />;
}

function Proof({ record, duel }: { record: MatchRecord; duel: Duel | undefined }) {
  const fault = useMemo(() => (duel ? faultInRounds(duel.client) : findFault(record)), []);
  return (
    <div class={fault ? 'proof refusal' : 'proof'}>
      <p>{fault ? say.unfair({ fault }) : say.fairPlay}</p>
      <dl>
        <dt>{say.seed}</dt>
        <dd>{record.maze.seed}</dd>
        <dt>{say.hash}</dt>
        <dd>{duel?.client.hash || record.hash}</dd>
      </dl>
    </div>
  );
}

function rematchOf(host: Host, duel: Duel): CardAction {
  if (duel.status.state === 'closed' || duel.client.hasRivalLeft)
    return { label: say.anotherRival, href: `#/${MAZE_CONTROLS.path}/quick` };
  return {
    label: say.rematch,
    run: () => duel.rematch(),
    keys: keysOf(host.profile, MAZE_CONTROLS, 'rematch'),
  };
}

function Score({ duel }: { duel: Duel | undefined }) {
  const score = duel && scoreText(duel.client);
  return score ? (
    <p class="series">
      <PixelText text={score} />
    </p>
  ) : null;
}

/** Between two rounds of a Sprint. The next starts by itself. */
export function Break({ host, record, duel }: { host: Host; record: MatchRecord; duel: Duel }) {
  const { seat } = duel.client;
  const reveal = useMemo(() => revealOf(record, seat), []);
  return (
    <div class="split result">
      <div class="view">
        <Routes reveal={reveal} isStill={isCalm(host.profile)} mostMs={duel.realMs(SPRINT.breakMs) / 2} />
      </div>
      <Card title={roundTitle(record, seat)} tone={record.result.winner === seat ? 'win' : undefined}>
        <Score duel={duel} />
        <p>{endingOf(record, seat).message}</p>
        <p role="status">{troubleNotice(duel) ?? say.nextRound}</p>
      </Card>
    </div>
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
      <Card
        title={title}
        tone={winner === null ? undefined : winner === seat ? 'win' : 'loss'}
        actions={duel && [rematchOf(host, duel)]}
        links={[
          { label: say.replayRoutes, run: () => setShowings(showings + 1) },
          { label: say.saveMatch, run: () => download(matchFileName(record), formatMatch(record)) },
          TO_BOARD,
        ]}
      >
        <Score duel={duel} />
        <p>
          {message} {score > 0 && say.routeScore({ score })}
        </p>
        <p class="rematch" role="status">
          {duel && (troubleNotice(duel) ?? rematchNotice(duel))}
        </p>
        <NewsList news={duel?.session.news} />
        <ul class="racers">
          {(['player', 'rival'] as const).map((who) => {
            const { name, points } = who === 'player' ? reveal.own : reveal.rival;
            return (
              <li key={who} class={who}>
                <Sprite name={who} />
                <bdi>{name}</bdi>
                <i />
                {say.moves({ count: points.length - 1 })}
              </li>
            );
          })}
        </ul>
        <Proof record={record} duel={duel} />
      </Card>
    </div>
  );
}
