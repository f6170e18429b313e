// The centre line as a table, since a frame places hundreds of things and must leave no garbage.
import { Matrix4, Quaternion, Vector3 } from 'three';
import { at } from '../../../../core/lists.ts';
import { clamp } from '../../../../core/numbers.ts';
import { centreLine } from '../../rules/centre-line.ts';
import type { World } from '../../rules/world.ts';
import type { CastInput } from './cast.ts';

export interface TubePath {
  readonly world: World;
  readonly place: CastInput['place'];
}

export function makeTubePath(world: World): TubePath {
  const frameAt = centreLine(world);
  const basis = new Matrix4();
  const frames = Array.from({ length: Math.ceil(world.length) + 1 }, (_, s) => {
    const { origin, right, up, forward } = frameAt(s);
    basis.makeBasis(new Vector3(...right), new Vector3(...up), new Vector3(...forward).negate());
    return { origin: new Vector3(...origin), turn: new Quaternion().setFromRotationMatrix(basis) };
  });
  const origin = new Vector3();
  const turn = new Quaternion();
  return {
    world,
    place(s, x, y, position, facing = turn) {
      const index = clamp(Math.floor(s), 0, frames.length - 2);
      const from = at(frames, index);
      const to = at(frames, index + 1);
      facing.slerpQuaternions(from.turn, to.turn, clamp(s - index, 0, 1));
      origin.lerpVectors(from.origin, to.origin, s - index);
      position.set(x, y, 0).applyQuaternion(facing).add(origin);
    },
  };
}
