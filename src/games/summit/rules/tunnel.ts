import { chance } from '../../../core/random.ts';
import { SUMMIT_TILE, within } from './mountain.ts';
import { tilesBehind } from './rope.ts';
import type { Climb, Player } from './state.ts';

const MOST_OFFERS = 3;

const rising = (least: number, most: number, share: number) => least + (most - least) * Math.min(1, share);

/** Both grow with the tiles that a player is behind the leader. */
const tunnelChance = (behind: number): number => rising(0.1, 0.5, behind / 30);
const tunnelJump = (behind: number): number => Math.round(rising(8, 24, behind / 40));

/** After a right answer that has led to nothing else. */
export function offerTunnel(room: Climb, player: Player): void {
  if (player.tunnelOffers >= MOST_OFFERS || !within(room.options.tunnelWindow, player.tile)) return;
  const behind = tilesBehind(room, player);
  if (!chance(room.random, tunnelChance(behind))) return;
  player.tunnelOffers++;
  player.tunnelJump = Math.min(tunnelJump(behind), SUMMIT_TILE - player.tile);
  room.steps(player.id).push({ kind: 'tunnel', jump: player.tunnelJump });
  room.announce({ type: 'tunnelOffered', pupil: player.id });
}
