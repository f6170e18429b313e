// Tract's way in. Nothing of the game is fetched before this is.
import './tract.css';
import './hud/hud.css';
import './menus/menus.css';
import { useMemo } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import type { Replay } from '../../../core/replay.ts';
import { verifiedReplay } from '../../../core/replay-file.ts';
import type { Tier } from '../../../core/tiers.ts';
import * as say from '../../../messages/compiled/tract-cards.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import type { Arcade, GameModule, ScreenProps } from '../../../shell/web/arcade.ts';
import type { CardAction } from '../../../shell/web/cards.tsx';
import { Menus } from '../../../shell/web/frame.tsx';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { parseTractReplay } from '../rules/replay-schema.ts';
import { TRACT_RULES } from '../rules/run.ts';
import { addressOf, type FlightPlan, planOf } from './flight-plan.ts';
import { LevelSelect } from './menus/level-select.tsx';
import { PlayScreen } from './play-screen.tsx';

const toMap = (tier: Tier): CardAction => ({
  label: say.map,
  run: () => location.assign(addressOf(tier)),
  isBack: true,
});

function follow(query: URLSearchParams, tier: Tier): { plan?: FlightPlan | undefined; fault?: string } {
  try {
    return { plan: planOf(query, tier) };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message };
    throw error;
  }
}

function Screen({ arcade, mode, query }: ScreenProps) {
  const tier = mode as Tier;
  const { plan, fault } = useMemo(() => follow(query, tier), []);
  const Content = useMemo(
    () => (props: { arcade: Arcade }) => <LevelSelect {...props} firstTier={tier} />,
    [],
  );
  useLifetime(() => {
    if (fault) arcade.say(fault);
  });
  if (plan) return <PlayScreen host={arcade.host} first={plan} exit={toMap(tier)} />;
  return <Menus arcade={arcade} page="" Content={Content} />;
}

function openReplay({ host }: Arcade, stored: Replay, name: string) {
  const { setup, inputs, hashes } = verifiedReplay(TRACT_RULES, parseTractReplay(stored), name);
  const plan = { setup, pilot: { inputs, hash: hashes.at(-1) ?? '' } };
  return <PlayScreen host={host} first={plan} exit={toMap(setup.tier)} />;
}

export const TRACT_MODULE: GameModule = {
  Screen,
  openReplay,
  openLevel: async (arcade, file) =>
    (await onDemand(import('./workshop.tsx'), say.authorPage)).openLevel(arcade, file),
};
