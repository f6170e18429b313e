import { Group, Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import { FLIGHT } from '../../../rules/flight-tuning.ts';
import { TICK } from '../../../rules/time.ts';
import type { Cast } from '../cast.ts';

export function makeCast(): Cast {
  const hull = new Mesh(new SphereGeometry(FLIGHT.hullRadius), new MeshBasicMaterial());
  return {
    root: new Group().add(hull),
    update({ state: { ship }, lag, place }) {
      const back = lag * TICK;
      place(ship.s - ship.vs * back, ship.x - ship.vx * back, ship.y - ship.vy * back, hull.position);
    },
    dispose() {
      hull.geometry.dispose();
      hull.material.dispose();
    },
  };
}
