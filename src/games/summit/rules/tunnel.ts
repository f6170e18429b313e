import { announce, type Change } from '../../../classroom/rules/feed.ts';
import { leadingTile, type Pupil } from '../../../classroom/rules/lesson.ts';
import { chance } from '../../../core/random.ts';
import { SUMMIT_TILE, within } from './mountain.ts';

const MOST_OFFERS = 3;

const rising = (least: number, most: number, share: number) => least + (most - least) * Math.min(1, share);

/** Both grow with the tiles that a pupil is behind the leader. */
const tunnelChance = (behind: number): number => rising(0.1, 0.5, behind / 30);
const tunnelJump = (behind: number): number => Math.round(rising(8, 24, behind / 40));

/** After a right answer that has led to nothing else. */
export function offerTunnel(change: Change, pupil: Pupil): void {
  const { game } = change;
  if (pupil.tunnelOffers >= MOST_OFFERS || !within(game.options.tunnelWindow, pupil.tile)) return;
  const behind = leadingTile(game) - pupil.tile;
  if (!chance(game.random, tunnelChance(behind))) return;
  pupil.tunnelOffers++;
  pupil.tunnelJump = Math.min(tunnelJump(behind), SUMMIT_TILE - pupil.tile);
  pupil.steps.push({ kind: 'tunnel' });
  announce(change, { type: 'tunnelOffered', pupil: pupil.id });
}
