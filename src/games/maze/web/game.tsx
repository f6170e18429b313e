import { connectMode } from '../bot-link.ts';
import { SPRINT_ID, TITLE } from '../rules/identity.ts';
import { CLASSIC, SPRINT } from '../rules/locked.ts';
import { DeadEnd, SprintCard, StartCard } from './cards.tsx';
import './maze.css';
import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { valueOrRefuse } from '../../../core/document.ts';
import { Refusal } from '../../../core/refusal.ts';
import { parseTier, type Tier } from '../../../core/tiers.ts';
import { unverified } from '../../../messages/compiled/maze.ts';
import * as say from '../../../messages/compiled/maze-play.ts';
import type { Host } from '../../../shell/host.ts';
import type { GameModule, ScreenProps } from '../../../shell/web/arcade.ts';
import { PlayFrame } from '../../../shell/web/play-frame.tsx';
import { bestMatch } from '../best-matches.ts';
import type { BotMode } from '../cabinet.ts';
import { Duel } from '../duel.ts';
import { parseMatch } from '../rules/record-file.ts';
import { findFault } from '../rules/verify.ts';
import { DuelScreen } from './duel-screen.tsx';
import { Online } from './online.tsx';
import { BesideTorch } from './parts.tsx';
import { Result } from './result.tsx';

function BotMatch({ host, mode }: { host: Host; mode: BotMode }) {
  const [duel, setDuel] = useState<Duel>();
  if (duel) return <DuelScreen host={host} duel={duel} />;
  const card = { host, start: () => setDuel(new Duel(host, connectMode(mode, host.profile), mode)) };
  return (
    <BesideTorch host={host}>
      {mode === SPRINT_ID ? <SprintCard {...card} /> : <StartCard {...card} tier={mode} />}
    </BesideTorch>
  );
}

function BestMatch({ host, tier }: { host: Host; tier: Tier | undefined }) {
  const [record] = useState(() => tier && bestMatch(host.replays, tier));
  if (record) return <Result host={host} record={record} />;
  return (
    <BesideTorch host={host}>
      <DeadEnd title={say.noMatch}>{say.noBestMatch}</DeadEnd>
    </BesideTorch>
  );
}

function Mode({ arcade: { host }, mode, query }: ScreenProps) {
  const tier = parseTier(mode);
  if (query.has('best')) return <BestMatch host={host} tier={tier} />;
  if (tier) return <BotMatch host={host} mode={tier} />;
  if (mode === SPRINT_ID) return <BotMatch host={host} mode={mode} />;
  const code = query.get('code') ?? '';
  const kind = code || mode === 'join' ? 'join' : mode === 'quick' ? 'quick' : 'create';
  return (
    <Online host={host} kind={kind} linkedCode={code} variant={query.has(SPRINT_ID) ? SPRINT : CLASSIC} />
  );
}

const framed = (screen: ComponentChild) => (
  <PlayFrame title={TITLE} name="maze">
    {screen}
  </PlayFrame>
);

export const MAZE_MODULE: GameModule = {
  Screen: (props) => framed(<Mode {...props} />),
  openOwnFile({ host }, text, name) {
    const record = valueOrRefuse(parseMatch(text), name);
    const fault = findFault(record);
    if (fault) throw new Refusal(unverified({ name, fault }));
    return framed(<Result host={host} record={record} />);
  },
};
