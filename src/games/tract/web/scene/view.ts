// Puts the picture together: the wall, what drifts in it, the cast and the camera.

import { Color, Scene, Vector3 } from 'three';
import { mapValues } from '../../../../core/lists.ts';
import { approach, lerp } from '../../../../core/numbers.ts';
import { openSurface } from '../../../../platform/browser/webgl/surface.ts';
import { BIOMES } from '../../rules/biomes.ts';
import { courseOf } from '../../rules/course.ts';
import { TITLE } from '../../rules/identity.ts';
import { type Cue, SIGHT, type State } from '../../rules/state.ts';
import { TICK } from '../../rules/time.ts';
import { makeCast } from './cast/index.ts';
import type { CastInput, Extras } from './cast.ts';
import { Chase, type Comfort } from './chase.ts';
import { immersionOf } from './immersion.ts';
import { makeMotes } from './motes.ts';
import { makeStreaks } from './streaks.ts';
import { makeTubePath, type TubePath } from './tube-path.ts';
import { paint } from './wall/tile.ts';
import { makeWall } from './wall/wall.ts';

const FOG_COLOURS = mapValues(BIOMES, ({ palette }) => paint(palette.fog));
/** The fog mixes that of the tube at these distances, so that the next biome's shows before its wall. */
const FOG_AHEAD = [20, 50, 80];
/** Under acid the wall is lost in its murk, which comes and goes too slowly to flash. */
const MURK = { colour: paint(0x3f7d08), far: 55, seconds: 0.25 };
const MOTES_AHEAD = 25;
/** In radii. */
const GLINT_AHEAD = 3.6;
/** The share of the canvas's shorter side over which a pointer sweeps the tube. */
const POINTER_SWEEP = 0.8;

/** Throws a Refusal where there is no WebGL. One view serves any number of flights and levels. */
export function openView(canvas: HTMLCanvasElement) {
  const surface = openSurface(canvas, TITLE);
  const { renderer, figures } = surface;
  const fog = { colour: new Color(), far: SIGHT };
  const air = {
    time: { value: 0 },
    haze: { value: new Color() },
    far: { value: fog.far },
    glint: { value: new Vector3() },
  };
  const wall = makeWall(renderer, air, surface.isAccelerated);
  const cast = makeCast(surface.isAccelerated);
  const [motes, streaks] = [makeMotes(), makeStreaks()];
  const scene = new Scene().add(wall.root, motes.root, streaks.root, cast.root);
  // Every part keeps its positions in its own buffers, so three.js need not update matrices.
  scene.matrixWorldAutoUpdate = false;
  const chase = new Chase();
  const { camera } = chase;
  const point = new Vector3();
  const tint = new Color();
  let immersion = 0;
  let shown: { readonly state: State; readonly tube: TubePath } | undefined;

  function tubeFor(state: State): TubePath {
    const { world } = courseOf(state.setup);
    if (shown?.tube.world === world) return shown.tube;
    wall.prepare(world);
    return makeTubePath(world);
  }

  function updateScenery(tube: TubePath, moment: CastInput): void {
    const section = tube.world.section(chase.s + MOTES_AHEAD);
    air.time.value = moment.tick * TICK;
    air.haze.value.setScalar(0);
    for (const ahead of FOG_AHEAD) {
      const { biome, neighbour, blend } = tube.world.section(chase.s + ahead);
      air.haze.value.add(tint.lerpColors(FOG_COLOURS[biome], FOG_COLOURS[neighbour], blend));
    }
    air.haze.value.multiplyScalar(1 / FOG_AHEAD.length).lerp(MURK.colour, immersion);
    air.far.value = 1 / lerp(1 / fog.far, 1 / MURK.far, immersion);
    tube.place(chase.s + GLINT_AHEAD * section.radius, 0, 0, air.glint.value);
    renderer.setClearColor(fog.colour.copySRGBToLinear(air.haze.value));
    wall.update(tube, chase.s, moment.tick);
    motes.update(moment, section, canvas.height);
    streaks.update(chase.s, chase.rush);
    cast.update(moment);
  }

  return {
    figures,
    isLost: surface.isLost,
    /** `cues` are those of every tick since the last frame. `CastInput` explains the rest. */
    draw(
      state: State,
      lag: number,
      cues: readonly Cue[],
      seconds: number,
      comfort: Comfort,
      extras: Extras = {},
    ): void {
      if (surface.isLost()) return;
      const isNew = shown?.state !== state;
      if (!shown || isNew) shown = { state, tube: tubeFor(state) };
      const { tube } = shown;
      camera.aspect = surface.fit(seconds);
      const time = { lag, tick: state.tick - lag, seconds, isStill: comfort.isStill };
      const moment = {
        ...time,
        ...extras,
        state,
        cues,
        fog,
        immersion: 0,
        place: tube.place,
        eye: camera.position,
        cameraS: 0,
      };
      chase.follow(tube, moment, comfort, isNew || cues.some(({ kind }) => kind === 'respawn'));
      moment.cameraS = chase.s;
      immersion = approach(immersion, immersionOf(state, chase), isNew ? 1 : seconds / MURK.seconds);
      moment.immersion = immersion;
      updateScenery(tube, moment);
      // What is hidden for now would otherwise be compiled when it first shows, in flight.
      if (isNew) renderer.compile(scene, camera);
      surface.render(scene, camera);
    },
    /**
     * The point of the ship's cross-section that a pointer means, given its place on the canvas from 0 to 1. It is
     * not found through the camera, which follows the ship and would slide it away under a resting pointer.
     */
    laneUnder(across: number, down: number) {
      const radius = shown?.tube.world.section(shown.state.ship.s).radius ?? 0;
      const scale = (2 * radius) / POINTER_SWEEP / Math.min(1, camera.aspect);
      return { x: (across - 0.5) * camera.aspect * scale, y: (0.5 - down) * scale };
    },
    /** Where a point of the tube is on the canvas, from 0 to 1; undefined behind the camera. */
    onScreen(s: number, x: number, y: number) {
      if (!shown) return undefined;
      shown.tube.place(s, x, y, point);
      if (point.applyMatrix4(camera.matrixWorldInverse).z >= 0) return undefined;
      point.applyMatrix4(camera.projectionMatrix);
      return { across: (1 + point.x) / 2, down: (1 - point.y) / 2 };
    },
    dispose() {
      const drifting = [motes, streaks].flatMap(({ root }) => [root.geometry, root.material]);
      for (const part of [wall, cast, ...drifting, surface]) part.dispose();
    },
  };
}

export type FlightView = ReturnType<typeof openView>;
