import { BufferGeometry, Color, Mesh, Scene, ShaderMaterial, Vector3, WebGLRenderer } from 'three';
import { Refusal } from '../../../../core/refusal.ts';
import { BIOMES } from '../../rules/biomes.ts';
import { courseOf } from '../../rules/course.ts';
import { SIGHT } from '../../rules/state.ts';
import { makeCast } from './cast/index.ts';
import { Chase } from './chase.ts';
import { makeRings } from './rings.ts';
import type { OpenStage } from './stage.ts';
import { layTrack, type Track } from './track.ts';

export const openStage: OpenStage = (canvas, { onLost, onRestored }) => {
  const context = canvas.getContext('webgl2', { antialias: false, alpha: false });
  if (!context) throw new Refusal('Tract needs WebGL 2, which this browser lacks or has switched off.');
  const renderer = new WebGLRenderer({ canvas, context });
  const listening = new AbortController();
  canvas.addEventListener('webglcontextlost', onLost, listening);
  canvas.addEventListener('webglcontextrestored', onRestored, listening);
  const [scene, chase, rings, point] = [new Scene(), new Chase(), makeRings(), new Vector3()];
  const fog = { colour: new Color(), far: SIGHT };
  const wall = new Color();
  const geometry = new BufferGeometry().setIndex(rings.index);
  geometry.attributes = rings.attributes;
  const tube = new Mesh(
    geometry,
    new ShaderMaterial({
      uniforms: { wall: { value: wall }, haze: { value: fog.colour } },
      vertexShader: `attribute vec3 spot; uniform vec3 wall, haze; varying vec3 tint;
        void main() {
          vec4 seen = modelViewMatrix * vec4(position, 1.);
          tint = sqrt(mix(haze, wall * (.4 + .05 * sin(spot.y * .6)), exp(seen.z / 25.)));
          gl_Position = projectionMatrix * seen;
        }`,
      fragmentShader: 'varying vec3 tint; void main() { gl_FragColor = vec4(tint, 1.); }',
    }),
  );
  tube.frustumCulled = false;
  scene.add(tube);
  const cast = makeCast();
  scene.add(cast.root);
  const figures = { drawCalls: 0, triangles: 0, resolution: 1 };
  let track: Track | undefined;
  return {
    figures,
    draw(state, lag, cues, seconds, comfort) {
      const { world } = courseOf(state.setup);
      const isCut = track?.world !== world || cues.some(({ kind }) => kind === 'respawn');
      if (track?.world !== world) track = layTrack(world);
      const { clientWidth, clientHeight } = canvas;
      if (canvas.width !== clientWidth || canvas.height !== clientHeight)
        renderer.setSize(clientWidth, clientHeight, false);
      chase.camera.aspect = clientWidth / clientHeight;
      const { palette } = BIOMES[world.section(state.ship.s).biome];
      wall.set(palette.wall);
      renderer.setClearColor(fog.colour.set(palette.fog));
      const [tick, { isStill }, { place }] = [state.tick - lag, comfort, track];
      const moment = { state, lag, tick, cues, seconds, isStill, cameraS: 0, fog, place };
      chase.follow(track, moment, comfort, isCut);
      moment.cameraS = chase.s;
      rings.update(track, chase.s, tick);
      cast.update(moment);
      renderer.render(scene, chase.camera);
      figures.drawCalls = renderer.info.render.calls;
      figures.triangles = renderer.info.render.triangles;
    },
    laneUnder(across, down) {
      const scale = ((track?.world.section(chase.s).radius ?? 0) * 2.6) / Math.min(1, chase.camera.aspect);
      return { x: (across - 0.5) * chase.camera.aspect * scale, y: (0.5 - down) * scale };
    },
    onScreen(s, x, y) {
      track?.place(s, x, y, point);
      if (point.applyMatrix4(chase.camera.matrixWorldInverse).z >= 0) return undefined;
      point.applyMatrix4(chase.camera.projectionMatrix);
      return { across: (1 + point.x) / 2, down: (1 - point.y) / 2 };
    },
    dispose() {
      listening.abort();
      renderer.dispose();
    },
  };
};
