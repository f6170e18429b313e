// The rope keeps everyone in the race. Its pull is tuned with the model class, and never touches a mark.

import { type Climb, leadingTile, type Player } from './state.ts';

/** A right answer gains a tile for each `perTiles` that its pupil is behind the leader, up to `most`. */
const ROPE = { perTiles: 4, most: 6 };

/** In homework the others may have begun days before, so nobody is behind. */
export const tilesBehind = ({ pace, state }: Climb, { tile }: Player): number =>
  pace === 'homework' ? 0 : leadingTile(state) - tile;

export const pullOf = (room: Climb, player: Player): number =>
  room.options.roped ? Math.min(ROPE.most, Math.floor(tilesBehind(room, player) / ROPE.perTiles)) : 0;
