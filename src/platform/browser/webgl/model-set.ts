// A game's models, baked and batched. Each frame, pose them with a `Pen`, and then `flush`.
import { type BufferGeometry, Color, Group, type Material, type Mesh, SRGBColorSpace } from 'three';
import { mapValues } from '../../../core/lists.ts';
import { Batch } from './batch.ts';
import { FINISHES, type Finish, makeMaterials } from './materials.ts';
import type { Model } from './modelling.ts';

/** `most` is how many copies a frame can hold. */
type Entry = Readonly<{ model: Model; most: number; finish: Finish; canBeCoarse: boolean }>;

/** The share of its rows and columns that a model keeps without a graphics card, where triangles are slow. */
const SOFTWARE_DETAIL = 0.5;

export function makeModelSet<Id extends string>(
  entries: Readonly<Record<Id, Entry>>,
  isAccelerated: boolean,
) {
  const root = new Group();
  const { uniforms, finishes } = makeMaterials();
  const meshes: Mesh<BufferGeometry, Material>[] = [];
  const shownFog = new Color();

  function add(mesh: Mesh<BufferGeometry, Material>, name: string, renderOrder: number): void {
    root.add(Object.assign(mesh, { name, renderOrder, frustumCulled: false, matrixAutoUpdate: false }));
    meshes.push(mesh);
  }

  const batches = mapValues(entries, ({ model, most, finish, canBeCoarse }, name) => {
    const batch = new Batch(
      model,
      finishes[finish],
      most,
      canBeCoarse && !isAccelerated ? SOFTWARE_DETAIL : 1,
    );
    // Solid models are drawn before the scenery, whose pixels cost more, and transparent ones after it.
    add(batch.mesh, name, FINISHES.indexOf(finish) - (finishes[finish].transparent ? 0 : FINISHES.length));
    return batch;
  });

  return {
    root,
    batches,
    haze: uniforms.haze,
    add,
    setFog(colour: Color, far: number): void {
      // The shaders mix colours as the screen shows them.
      colour.getRGB(shownFog, SRGBColorSpace);
      uniforms.haze.value.set(shownFog.r, shownFog.g, shownFog.b, far);
    },
    flush(): void {
      for (const batch of Object.values<Batch>(batches)) batch.flush();
    },
    dispose(): void {
      for (const part of meshes.flatMap(({ geometry, material }) => [geometry, material])) part.dispose();
    },
  };
}
