// Every copy of one model, in one draw call.
import {
  DynamicDrawUsage,
  type InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';
import { bake } from './bake.ts';
import type { Model } from './modelling.ts';

/** A pose is four numbers for each of these. */
const FIELDS = ['place', 'turn', 'size', 'tint', 'trim'];

export const POSE_LENGTH = 4 * FIELDS.length;

export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry, Material>;
  private readonly poses: InstancedInterleavedBuffer;
  private count = 0;

  constructor(model: Model, material: Material, most: number, detail: number) {
    this.poses = new InstancedInterleavedBuffer(new Float32Array(most * POSE_LENGTH), POSE_LENGTH);
    this.poses.setUsage(DynamicDrawUsage);
    this.mesh = new Mesh(bake(model, detail), material);
    FIELDS.forEach((name, field) => {
      this.mesh.geometry.setAttribute(name, new InterleavedBufferAttribute(this.poses, 4, 4 * field));
    });
  }

  /** A full batch takes no more, so callers add the nearest first. */
  add(pose: Float32Array): void {
    if (this.count < this.poses.count) this.poses.set(pose, POSE_LENGTH * this.count++);
  }

  /** Shows what has been added, and starts afresh. */
  flush(): void {
    this.mesh.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    if (this.count === 0) return;
    this.poses.clearUpdateRanges();
    this.poses.addUpdateRange(0, POSE_LENGTH * this.count);
    this.poses.needsUpdate = true;
    this.count = 0;
  }
}
