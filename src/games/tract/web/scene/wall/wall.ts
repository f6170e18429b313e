// The wall, drawn as one stretch for each biome in view. Two overlap only where they blend.
import { BufferGeometry, Group, type Material, Mesh, type WebGLRenderer } from 'three';
import { BIOME_IDS, type BiomeId } from '../../../rules/biomes.ts';
import type { Section, World } from '../../../rules/world.ts';
import type { TubePath } from '../tube-path.ts';
import { makeWallMaterial, type SharedUniforms, type WallMaterial } from './material.ts';
import { makeRings } from './rings.ts';

/** After all else that is solid, so that hidden wall is never shaded. */
const DRAWN_LAST = 1000;

const isMixed = ({ biome, neighbour, blend }: Section): boolean => blend > 0 && biome !== neighbour;

export function makeWall(renderer: WebGLRenderer, air: SharedUniforms, isAccelerated: boolean) {
  const root = new Group();
  root.name = 'wall';
  const rings = makeRings(isAccelerated);
  const materials = new Map<BiomeId, WallMaterial>();
  const stretches: Mesh<BufferGeometry, Material>[] = [];
  let used = 0;

  function materialOf(biome: BiomeId): WallMaterial {
    const material = materials.get(biome) ?? makeWallMaterial(biome, air, rings, isAccelerated);
    materials.set(biome, material);
    return material;
  }

  function newStretch(material: Material) {
    const geometry = new BufferGeometry().setIndex(rings.index);
    geometry.attributes = rings.attributes;
    const stretch = new Mesh(geometry, material);
    stretch.frustumCulled = false;
    stretch.renderOrder = DRAWN_LAST + stretches.length;
    stretches.push(stretch);
    root.add(stretch);
    return stretch;
  }

  /** Adds a band to the last stretch if it can, or else starts another. */
  function cover(band: number, material: Material): void {
    const start = band * rings.indicesPerBand;
    const last = used > 0 ? stretches[used - 1] : undefined;
    const range = last?.geometry.drawRange;
    if (range && last.material === material && range.start + range.count === start) {
      range.count += rings.indicesPerBand;
      return;
    }
    const stretch = stretches[used++] ?? newStretch(material);
    stretch.material = material;
    stretch.geometry.setDrawRange(start, rings.indicesPerBand);
  }

  function coverBand(band: number, layer: 'solid' | 'fading'): void {
    const near = rings.sectionOf(band);
    const section = isMixed(near) ? near : rings.sectionOf(band + 1);
    const { biome, neighbour } = section;
    if (!isMixed(section)) {
      if (layer === 'solid') cover(band, materialOf(biome).solid);
      return;
    }
    const isUnder = BIOME_IDS.indexOf(biome) < BIOME_IDS.indexOf(neighbour);
    cover(band, materialOf(isUnder === (layer === 'solid') ? biome : neighbour)[layer]);
  }

  return {
    root,
    /** Paints and uploads all that a level needs, so that nothing stalls in flight. */
    prepare({ segments }: World): void {
      for (const { biome } of segments)
        for (const texture of materialOf(biome).textures) renderer.initTexture(texture);
    },
    update(tube: TubePath, cameraS: number, tick: number): void {
      rings.update(tube, cameraS, tick);
      used = 0;
      for (let band = 0; band < rings.count - 1; band++) coverBand(band, 'solid');
      for (let band = 0; band < rings.count - 1; band++) coverBand(band, 'fading');
      stretches.forEach((stretch, index) => {
        stretch.visible = index < used;
      });
    },
    dispose(): void {
      for (const { geometry } of stretches) geometry.dispose();
      for (const { solid, fading, textures } of materials.values())
        for (const part of [solid, fading, ...textures]) part.dispose();
    },
  };
}
