import type { Obstacle } from '../obstacles.ts';
import { itemOf, type Ring } from '../ring.ts';
import { laySegment, newBuilder } from './builder.ts';
import { BUILT_AHEAD, pooledTrack, type TrackList } from './track.ts';

const plainObstacle = ({ x, kind, width }: Obstacle): Obstacle =>
  kind === 'pit' ? { x, kind, width } : { x, kind };

/** Writes out everything on a seed's track that starts before column `length`. */
export function listTrack(seed: string, length: number): TrackList {
  const builder = newBuilder(seed);
  const track = pooledTrack();
  const list: TrackList = { obstacles: [], coins: [], pickups: [], segments: [] };

  function copyNew<Item extends { x: number }, Listed>(
    ring: Ring<Item>,
    into: Listed[],
    copy: (item: Item) => Listed,
  ) {
    for (let item = itemOf(ring, into.length); item && item.x < length; item = itemOf(ring, into.length)) {
      into.push(copy(item));
    }
  }

  // Coins for a stretch are laid with the segment after it.
  while (builder.lastX < length + BUILT_AHEAD / 2) {
    laySegment(builder, track);
    copyNew(track.obstacles, list.obstacles, plainObstacle);
    copyNew(track.coins, list.coins, ({ x, y }): [number, number] => [x, y]);
    copyNew(track.pickups, list.pickups, (pickup) => ({ ...pickup }));
    copyNew(track.segments, list.segments, (segment) => ({ ...segment }));
  }
  return list;
}
