// Tract's way in. Nothing of the game is fetched before this is.
import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Refusal, reasonIn } from '../../../core/refusal.ts';
import { DailyScreen } from './daily.tsx';
import { addressOf, type FlightPlan, planOf, replayPlan } from './flight-plan.ts';
import './tract.css';
import './hud/hud.css';
import './menus/menus.css';
import type { Replay } from '../../../core/replay.ts';
import { verifiedReplay } from '../../../core/replay-file.ts';
import type { Tier } from '../../../core/tiers.ts';
import * as say from '../../../messages/compiled/tract-cards.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import type { Arcade, GameModule, ScreenProps } from '../../../shell/web/arcade.ts';
import type { CardAction } from '../../../shell/web/cards.tsx';
import { Menus } from '../../../shell/web/frame.tsx';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { TRACT_RULES } from '../rules/run.ts';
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

/** A link that carries a level opens as that level's file would. */
function LinkedLevel({ arcade, cargo }: { arcade: Arcade; cargo: string }) {
  const [screen, setScreen] = useState<ComponentChild>();
  useLifetime(() => {
    loadWorkshop()
      .then(({ openLevelLink }) => setScreen(openLevelLink(arcade, cargo)))
      .catch((error) => {
        setScreen(<Journey arcade={arcade} mode="novice" query={new URLSearchParams()} />);
        arcade.say(reasonIn(error));
      });
  });
  return <>{screen}</>;
}

const loadWorkshop = () => onDemand(import('./workshop.tsx'), say.authorPage);

function Screen(props: ScreenProps) {
  const cargo = props.query.get('level');
  if (cargo !== null) return <LinkedLevel arcade={props.arcade} cargo={cargo} />;
  return props.mode === 'daily' ? <DailyScreen host={props.arcade.host} /> : <Journey {...props} />;
}

function Journey({ arcade, mode, query }: ScreenProps) {
  const tier = mode as Tier;
  const { plan, fault } = useMemo(() => follow(query, tier), []);
  useLifetime(() => {
    if (fault) arcade.say(fault);
  });
  if (plan) return <PlayScreen host={arcade.host} first={plan} exit={toMap(tier)} />;
  return (
    <Menus arcade={arcade}>
      <LevelSelect arcade={arcade} firstTier={tier} />
    </Menus>
  );
}

async function openReplay({ host }: Arcade, stored: Replay, name: string) {
  const { parseTractReplay } = await onDemand(import('../rules/replay-schema.ts'));
  const replay = verifiedReplay(TRACT_RULES, parseTractReplay(stored), name);
  return <PlayScreen host={host} first={replayPlan(replay)} exit={toMap(replay.setup.tier)} />;
}

export const TRACT_MODULE: GameModule = {
  Screen,
  openReplay,
  openLevel: async (arcade, file) => (await loadWorkshop()).openLevel(arcade, file),
};
