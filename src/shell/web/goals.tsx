import * as say from '../../messages/compiled/goals.ts';
import * as menus from '../../messages/compiled/menus.ts';
import { today } from '../../platform/world.ts';
import { streakOn } from '../../progress/goals.ts';
import { canBuy, looksIn, wear } from '../../progress/looks.ts';
import { goalsOf } from '../../progress/profile.ts';
import type { Choice, Setting } from '../../progress/settings.ts';
import { chosen, isUnlocked } from '../../progress/settings.ts';
import type { Host } from '../host.ts';
import type { WholeArcade } from './arcade.ts';
import { Missions } from './missions.tsx';
import './goals.css';

function Look({ host, setting, choice }: { host: Host; setting: Setting; choice: Choice }) {
  const { profile } = host;
  const { label, colours = [], price, prestige = 0 } = choice;
  const [isWorn, isOwned] = [chosen(profile, setting) === choice, isUnlocked(profile, choice)];
  const terms = price ? say.coins({ coins: price }) : menus.lockedUntil({ prestige });
  return (
    <button
      type="button"
      aria-pressed={isWorn}
      disabled={!isOwned && !canBuy(profile, choice)}
      onClick={() => host.change((now) => wear(now, setting, choice))}
    >
      <i style={{ '--main': colours[0], '--second': colours[1] }} />
      {label}
      <small>{isWorn ? say.worn : isOwned ? say.wear : terms}</small>
    </button>
  );
}

export function GoalsPage({ arcade }: { arcade: WholeArcade }) {
  const { host, games } = arcade;
  const goals = goalsOf(host.profile);
  return (
    <>
      <Missions arcade={arcade} canSwap />
      <div class="columns">
        <section class="panel">
          <h2>{say.streak({ days: streakOn(goals, today()) })}</h2>
          <p>{say.streakHelp}</p>
        </section>
        <section class="panel">
          <h2>{say.coins(goals)}</h2>
          <p>{say.looksHelp}</p>
        </section>
      </div>
      {looksIn(games).map((setting) => (
        <fieldset key={setting.key} class="choices looks">
          <legend>{setting.label}</legend>
          {setting.choices.map((choice) => (
            <Look key={choice.label} {...{ host, setting, choice }} />
          ))}
          <p>{setting.help}</p>
        </fieldset>
      ))}
    </>
  );
}
