// Poses one model at a time: `pen.from(position, facing).roll(angle).size(2).draw('tooth')`.
import { Quaternion, Vector3 } from 'three';
import { type Batch, POSE_LENGTH } from './batch.ts';
import { type Colour, channel } from './modelling.ts';

const X = new Vector3(1, 0, 0);
const Y = new Vector3(0, 1, 0);
const Z = new Vector3(0, 0, 1);
const step = new Vector3();
const twist = new Quaternion();

const [PHASE, TURNING, SIZE, GIRTH, TINT, CURL, OPACITY, RIM] = [3, 4, 8, 11, 12, 16, 17, 18];
const PLAIN = Float32Array.of(0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 1, 0.3, 0);

export class Pen<ModelId extends string> {
  readonly position = new Vector3();
  readonly facing = new Quaternion();
  private readonly pose = new Float32Array(POSE_LENGTH);
  private readonly batches: Readonly<Record<ModelId, Batch>>;

  constructor(batches: Readonly<Record<ModelId, Batch>>) {
    this.batches = batches;
  }

  /** Starts a plain pose at a point in space. */
  from(position: Vector3, facing: Quaternion): this {
    this.position.copy(position);
    this.facing.copy(facing);
    this.pose.set(PLAIN);
    return this;
  }

  /** This and the turns are about the pose's own axes, where +z is toward the player. */
  move(x: number, y: number, z = 0): this {
    this.position.add(step.set(x, y, z).applyQuaternion(this.facing));
    return this;
  }

  roll(angle: number): this {
    return this.turn(Z, angle);
  }

  pitch(angle: number): this {
    return this.turn(X, angle);
  }

  yaw(angle: number): this {
    return this.turn(Y, angle);
  }

  size(x: number, y = x, z = x): this {
    return this.set(SIZE, x)
      .set(SIZE + 1, y)
      .set(SIZE + 2, z);
  }

  girth(girth: number): this {
    return this.set(GIRTH, girth);
  }

  /** Bends the model's x axis toward y, by this many radians for each unit of it. */
  curl(curl: number): this {
    return this.set(CURL, curl);
  }

  /** Where it is in its waving, in radians. */
  phase(phase: number): this {
    return this.set(PHASE, phase % (2 * Math.PI));
  }

  rim(strength: number): this {
    return this.set(RIM, strength);
  }

  /** A solid takes on this share of the colour. A mark takes all, and covers this share of what is behind it. */
  tint(colour: Colour, share = 1): this {
    for (let byte = 0; byte < 3; byte++) this.set(TINT + byte, channel(colour, 2 - byte));
    return this.set(TINT + 3, share);
  }

  /** No effect on the `solid` finish. */
  opacity(opacity: number): this {
    return this.set(OPACITY, opacity);
  }

  draw(model: ModelId): this {
    this.position.toArray(this.pose);
    this.facing.toArray(this.pose, TURNING);
    this.batches[model].add(this.pose);
    return this;
  }

  private turn(axis: Vector3, angle: number): this {
    this.facing.multiply(twist.setFromAxisAngle(axis, angle));
    return this;
  }

  private set(index: number, value: number): this {
    this.pose[index] = value;
    return this;
  }
}
