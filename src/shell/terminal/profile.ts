import { at } from '../../core/lists.ts';
import { BOLD, DIM, GREEN, PLAIN, REVERSE, YELLOW } from '../../platform/terminal/grid.ts';
import { progressToward } from '../../progress/goals.ts';
import { highScoresOf, paceMark } from '../../progress/high-scores.ts';
import { logLines } from '../../progress/log.ts';
import type { Profile } from '../../progress/profile.ts';
import { xpForNextLevel } from '../../progress/rewards.ts';
import { type Cabinet, challengesOf, modesOf, recordText } from '../cabinet.ts';
import type { Host } from '../host.ts';
import { isBrowserOnly } from './board-view.ts';
import { purseLine } from './goals.ts';
import { clip, GAP, type Line, menuScene, turned } from './widgets.ts';

type Page = (profile: Profile, games: readonly Cabinet[]) => Line[];

export const recordLines: Page = (profile, games) => [
  { text: `Level ${profile.level}, ${profile.xp}/${xpForNextLevel(profile.level)} XP`, style: BOLD },
  { text: `Prestige ${profile.prestige}, fishing rank ${profile.fishing}` },
  { text: purseLine(profile) },
  ...games.flatMap((game) => [
    GAP,
    {
      text: game.challenge.title + (isBrowserOnly(game) ? ' (in a browser: gauntlet serve)' : ''),
      style: YELLOW,
    },
    ...modesOf(game).map(({ id, title }) => ({
      text: `${title.padEnd(12)}${recordText(profile, game.challenge.gameType, id) || 'not played yet'}`,
    })),
  ]),
];

export const achievementLines: Page = (profile, games) =>
  games.flatMap(({ challenge }) =>
    challenge.achievements.flatMap((goal) => {
      const earned = profile.achievements.includes(goal.id);
      const tally = earned ? 'earned' : `${progressToward(profile, challenge.gameType, goal)}/${goal.goal}`;
      return [
        { text: `${earned ? '◆' : '◇'} ${goal.title} (${tally})`, style: earned ? GREEN : PLAIN },
        { text: `  ${goal.description}`, style: DIM },
      ];
    }),
  );

const highScoreLines: Page = (profile, games) =>
  games.flatMap(({ challenge, extraModes }) =>
    extraModes.flatMap(({ id, title }) => {
      const scores = highScoresOf(profile, challenge.gameType, id).map(
        ({ score, pace, date, seed }, index) => ({
          text: `${String(index + 1).padStart(2)}. ${String(score).padStart(7)}${paceMark(pace)}  ${date}  seed ${seed}`,
        }),
      );
      return [
        { text: title, style: YELLOW },
        ...(scores.length > 0 ? scores : [{ text: 'none yet', style: DIM }]),
        GAP,
      ];
    }),
  );

const logPage: Page = (profile, games) => {
  const challenges = challengesOf(games);
  return logLines(profile, challenges).map((text) => ({ text }));
};

const PAGES: readonly (readonly [string, Page])[] = [
  ['Records', recordLines],
  ['Scores', highScoreLines],
  ['Achievements', achievementLines],
  ['Log', logPage],
];

export function profileScene(host: Host, games: readonly Cabinet[]) {
  let page = 0;
  let scroll = 0;
  return menuScene('Profile', {
    draw(grid, box) {
      const rows = box.height - 6;
      let column = box.left + 2;
      PAGES.forEach(([title], index) => {
        column = grid.text(column, box.top + 1, ` ${title} `, index === page ? REVERSE : PLAIN) + 1;
      });
      const lines = at(PAGES, page)[1](host.profile, games);
      scroll = Math.max(0, Math.min(scroll, lines.length - rows));
      lines.slice(scroll, scroll + rows).forEach(({ text, style }, index) => {
        grid.text(box.left + 3, box.top + 3 + index, clip(text, box.width - 5), style);
      });
      return [['←→', 'Page'], ...(lines.length > rows ? [['↑↓', 'Scroll'] as const] : [])];
    },
    key(key) {
      const before = page;
      page = turned(page, key, PAGES.length);
      scroll = page === before ? scroll + Number(key.name === 'down') - Number(key.name === 'up') : 0;
    },
  });
}
