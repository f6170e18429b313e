// Particles: a fixed pool, in which the newest takes the place of the oldest.
import { Quaternion, Vector3 } from 'three';
import { cyclic } from '../../../../../core/lists.ts';
import { smooth } from '../../../../../core/numbers.ts';
import { type Colour, scatter } from '../../../../../platform/browser/webgl/modelling.ts';
import type { Point } from '../../../rules/state.ts';
import type { Frame } from './frame.ts';

export interface Burst {
  /** A `drop` is wet and solid, as is a worm's `segment`; a `glow` is light, and a `halo` is a ring that spreads. */
  readonly model: 'drop' | 'segment' | 'glow' | 'halo';
  readonly count: number;
  readonly size: number;
  readonly speed: number;
  readonly seconds: number;
}

const POOL = 256;
const DRAG = 3;
const AHEAD = new Vector3(0, 0, -1);
const gap = new Vector3();
const [shipAt, heading] = [new Vector3(), new Vector3()];

const newSpark = () => ({
  model: 'glow' as Burst['model'],
  position: new Vector3(),
  facing: new Quaternion(),
  /** Drag slows the `thrown` velocity, but not the `carried` one. */
  thrown: new Vector3(),
  carried: new Vector3(),
  ...{ colour: 0, size: 0, seconds: 0, age: 0 },
});

export class Sparks {
  private readonly pool = Array.from({ length: POOL }, newSpark);
  private made = 0;

  /** `carry` is the burst's own speed down the tube. */
  burst(frame: Frame, { s, x, y }: Point, burst: Burst, colour: Colour, carry: number, scale = 1): void {
    const { position, facing } = frame.pen.at(s, x, y);
    for (let index = 0; index < burst.count; index++) {
      const spark = cyclic(this.pool, this.made++);
      const [luck, angle] = [scatter(this.made % 997), 2.4 * this.made];
      spark.model = burst.model;
      spark.colour = colour;
      spark.age = 0;
      spark.size = burst.size * scale * (burst.count > 1 ? 1.4 - 0.9 * luck : 1);
      spark.seconds = burst.seconds * (burst.count > 1 ? 0.7 + 0.5 * luck : 1);
      spark.position.copy(position);
      spark.facing.copy(facing);
      spark.carried.copy(AHEAD).multiplyScalar(carry).applyQuaternion(facing);
      spark.thrown.set(Math.cos(angle), Math.sin(angle), Math.sin(7 * angle)).applyQuaternion(facing);
      spark.thrown.multiplyScalar(burst.speed * scale * (0.35 + luck));
    }
  }

  clear(): void {
    for (const spark of this.pool) spark.seconds = 0;
  }

  draw(frame: Frame, seconds: number): void {
    const { pen, ship } = frame;
    shipAt.copy(pen.at(ship.s, ship.x, ship.y).position);
    heading.copy(AHEAD).applyQuaternion(pen.facing);
    for (const spark of this.pool) {
      spark.age += seconds;
      if (spark.age >= spark.seconds) continue;
      spark.position.addScaledVector(spark.thrown, seconds).addScaledVector(spark.carried, seconds);
      spark.thrown.multiplyScalar(Math.exp(-DRAG * seconds));
      const left = 1 - spark.age / spark.seconds;
      const clear = smooth(1.5 + gap.subVectors(spark.position, shipAt).dot(heading) / 3);
      pen.from(spark.position, spark.facing);
      if (spark.model === 'glow') pen.glow(spark.size * (0.5 + 0.5 * left), spark.colour, 1.3 * left * clear);
      else if (spark.model !== 'halo') {
        pen.roll(9 * spark.size + 4 * spark.age).size(spark.size * Math.sqrt(left) * clear);
        pen.tint(spark.colour, spark.model === 'drop' ? 1 : 0).draw(spark.model);
      } else {
        pen.size(spark.size * (1 - 0.8 * left ** 3)).girth(0.13 * spark.size * left);
        pen
          .tint(spark.colour, 0.3)
          .opacity(left * clear)
          .draw('halo');
      }
    }
  }
}
