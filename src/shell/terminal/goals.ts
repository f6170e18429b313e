import { at } from '../../core/lists.ts';
import * as say from '../../messages/compiled/goals.ts';
import { BOLD, CYAN, DIM, GREEN, PLAIN, YELLOW } from '../../platform/terminal/grid.ts';
import { today } from '../../platform/world.ts';
import { coinsFor, openMissions, streakOn, swapMission } from '../../progress/goals.ts';
import { canBuy, looksIn, wear } from '../../progress/looks.ts';
import { MISSIONS_AT_ONCE, type OpenMission } from '../../progress/missions.ts';
import { goalsOf, type Profile } from '../../progress/profile.ts';
import { type Choice, chosen, isUnlocked, type Setting } from '../../progress/settings.ts';
import { type Cabinet, challengesOf } from '../cabinet.ts';
import type { Host } from '../host.ts';
import { taskText } from '../news.ts';
import { clip, isConfirm, type Line, menuScene, stepped } from './widgets.ts';

export const missionLine = (mission: OpenMission): string =>
  `${mission.challenge.title}: ${say.progress({ ...mission, task: taskText(mission) })}`;

export const purseLine = (profile: Profile): string =>
  `${say.coins(goalsOf(profile))} · ${say.streak({ days: streakOn(goalsOf(profile), today()) })}`;

interface Row extends Line {
  /** What Enter does. */
  readonly verb: string;
  /** What Enter would cost, which is said before it is done. */
  readonly warning?: string | false;
  change(profile: Profile): Profile;
}

function lookRow(profile: Profile, setting: Setting, choice: Choice): Row {
  const { label, price, prestige } = choice;
  const [isOwned, isOnOffer] = [isUnlocked(profile, choice), canBuy(profile, choice)];
  const terms = price ? say.coins({ coins: price }) : `prestige ${prestige}`;
  const state = chosen(profile, setting) === choice ? say.worn : isOwned ? '' : terms;
  return {
    text: `${setting.label.padEnd(7)}${label.padEnd(13)}${state}`,
    style: isOwned ? PLAIN : isOnOffer ? GREEN : DIM,
    verb: isOwned ? say.wear : isOnOffer ? 'Buy' : '',
    change: (now) => wear(now, setting, choice),
  };
}

const rowsOf = ({ profile }: Host, games: readonly Cabinet[], challenges = challengesOf(games)): Row[] => [
  ...openMissions(profile, challenges).map(
    (mission): Row => ({
      text: `${missionLine(mission)}  ${say.gained({ coins: coinsFor(mission) })}`,
      style: CYAN,
      verb: say.swap,
      warning: mission.progress > 0 && 'Swap, and lose its progress',
      change: (now) => swapMission(now, challenges, mission.id),
    }),
  ),
  ...looksIn(games).flatMap((setting) => setting.choices.map((choice) => lookRow(profile, setting, choice))),
];

export function goalsScene(host: Host, games: readonly Cabinet[]) {
  let selected = 0;
  let warned: Row['warning'];
  return menuScene(say.title, {
    draw(grid, box) {
      const rows = rowsOf(host, games);
      grid.text(box.left + 4, box.top + 1, purseLine(host.profile), YELLOW | BOLD);
      rows.forEach(({ text, style = PLAIN }, index) => {
        const row = box.top + 3 + index + Number(index >= MISSIONS_AT_ONCE);
        if (index === selected) grid.text(box.left + 2, row, '▸', YELLOW | BOLD);
        grid.text(box.left + 4, row, clip(text, box.width - 5), index === selected ? style | BOLD : style);
      });
      const { verb } = at(rows, selected);
      return [['↑↓', 'Choose'], ...(verb ? [['Enter', warned || verb] as const] : [])];
    },
    key(key) {
      const rows = rowsOf(host, games);
      selected = stepped(selected, key, rows.length);
      const { warning, change } = at(rows, selected);
      warned = isConfirm(key) && !warned && warning;
      if (isConfirm(key) && !warned) void host.change(change);
    },
  });
}
