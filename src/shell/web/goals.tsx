import { useEffect, useState } from 'preact/hooks';
import * as say from '../../messages/compiled/goals.ts';
import * as menus from '../../messages/compiled/menus.ts';
import { today } from '../../platform/world.ts';
import { streakOn, swapMission } from '../../progress/goals.ts';
import { canBuy, looksIn, wear } from '../../progress/looks.ts';
import type { OpenMission } from '../../progress/missions.ts';
import { goalsOf } from '../../progress/profile.ts';
import { type Choice, chosen, isUnlocked, type Setting } from '../../progress/settings.ts';
import { challengesOf } from '../cabinet.ts';
import type { Host } from '../host.ts';
import { taskText } from '../news.ts';
import type { WholeArcade } from './arcade.ts';
import { Card } from './cards.tsx';
import { ignoreDoubleTaps } from './double-taps.ts';
import { LookPicture } from './look-picture.tsx';
import { CHOOSE_LOOK, Missions, NextDay } from './missions.tsx';
import { Button, useLifetime } from './parts.tsx';
import './goals.css';

interface LookProps {
  readonly host: Host;
  readonly setting: Setting;
  readonly choice: Choice;
}

function Purchase({ host, setting, choice, close }: LookProps & { close(): void }) {
  function buy(): void {
    close();
    void host.change((now) => wear(now, setting, choice));
  }
  const missing = (choice.price ?? 0) - goalsOf(host.profile).coins;
  // The way back is first, so that a key that is still down buys nothing.
  const actions = [
    { label: say.notNow, run: close, isBack: true },
    { label: say.buy({ coins: choice.price ?? 0 }), run: canBuy(host.profile, choice) ? buy : undefined },
  ];
  return (
    <Card title={choice.label} actions={actions}>
      <LookPicture {...{ setting, choice }} />
      <p>{setting.help}</p>
      {missing > 0 && <p>{say.short({ coins: missing })}</p>}
    </Card>
  );
}

function Look({ host, setting, choice, offer }: LookProps & { offer(): void }) {
  const { profile } = host;
  const { label, price, prestige = 0 } = choice;
  const [isWorn, isOwned] = [chosen(profile, setting) === choice, isUnlocked(profile, choice)];
  const terms = price ? say.coins({ coins: price }) : menus.lockedUntil({ prestige });
  return (
    <button
      type="button"
      class={canBuy(profile, choice) ? 'affordable' : undefined}
      aria-pressed={isWorn}
      disabled={!isOwned && !price}
      onClick={isOwned ? () => host.change((now) => wear(now, setting, choice)) : offer}
    >
      <LookPicture {...{ setting, choice }} />
      {label}
      <small>{isWorn ? say.worn : isOwned ? say.wear : terms}</small>
    </button>
  );
}

/** It asks before it throws progress away. */
function Swap({ arcade: { host, games }, mission }: { arcade: WholeArcade; mission: OpenMission }) {
  const [isAsking, setAsking] = useState(false);
  const task = taskText(mission);
  const swap = () => void host.change((now) => swapMission(now, challengesOf(games), mission.id));
  const actions = [
    { label: say.notNow, run: () => setAsking(false), isBack: true },
    { label: say.swap, run: swap },
  ];
  return (
    <>
      <Button
        class="quiet"
        aria-label={say.swapTask({ task })}
        label={say.swap}
        onClick={mission.progress > 0 ? () => setAsking(true) : swap}
      />
      {isAsking && (
        <Card title={say.swap} actions={actions}>
          <p>{say.progress({ ...mission, task })}</p>
          <p>{say.swapWarning}</p>
        </Card>
      )}
    </>
  );
}

export function GoalsPage({ arcade }: { arcade: WholeArcade }) {
  const { host, games } = arcade;
  const goals = goalsOf(host.profile);
  const [offered, setOffered] = useState<LookProps>();
  useLifetime(ignoreDoubleTaps);
  // On a phone the looks lie below the missions.
  useEffect(() => {
    if (location.hash === CHOOSE_LOOK) document.querySelector<HTMLElement>('.affordable')?.focus();
  }, []);
  return (
    <>
      <Missions arcade={arcade} beside={(mission) => <Swap key={mission.id} {...{ arcade, mission }} />} />
      <div class="columns">
        <section class="panel">
          <h2>{say.streak({ days: streakOn(goals, today()) })}</h2>
          <p>
            {say.streakHelp} <NextDay goals={goals} />
          </p>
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
            <Look
              key={choice.label}
              {...{ host, setting, choice }}
              offer={() => setOffered({ host, setting, choice })}
            />
          ))}
          <p>{setting.help}</p>
        </fieldset>
      ))}
      {offered && !isUnlocked(host.profile, offered.choice) && (
        <Purchase {...offered} close={() => setOffered(undefined)} />
      )}
    </>
  );
}
