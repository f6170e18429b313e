// Puts the picture together.
import { Color, Scene } from 'three';
import { makeModelSet } from '../../../../platform/browser/webgl/model-set.ts';
import { openSurface } from '../../../../platform/browser/webgl/surface.ts';
import { TITLE } from '../../rules/identity.ts';
import { type Pose, poseOf } from '../../rules/pose.ts';
import { CAMERA, FAR_SIGHT } from '../../rules/sight.ts';
import type { Run } from '../../rules/state.ts';
import { Chase } from './camera.ts';
import { type Moment, TrackPen } from './frame.ts';
import { drawGhost, drawHero } from './hero.ts';
import { MODELS } from './models/index.ts';
import { Particles } from './particles.ts';
import { Pursuer } from './pursuer.ts';
import { drawScenery, fogAt } from './scenery.ts';
import { drawThings } from './things.ts';

/** How far a winner runs on past the line. */
const RUN_OUT = 4;

/** A winner comes down to the floor and slows to a halt. */
function pastTheLine(pose: Pose, since: number): Pose {
  const left = Math.exp(-4 * since);
  const body = { ...pose.body, isGrounded: true, slideTicks: 0 };
  return { ...pose, body, y: pose.y * left * left, distance: pose.distance + RUN_OUT * (1 - left) };
}

/** Throws a Refusal where there is no WebGL 2. One stage serves any number of runs. */
export function openStage(canvas: HTMLCanvasElement) {
  const surface = openSurface(canvas, TITLE, { isLight: true });
  const { renderer, figures } = surface;
  const models = makeModelSet(MODELS, surface.isAccelerated);
  const scene = new Scene().add(models.root);
  scene.matrixWorldAutoUpdate = false;
  const pen = new TrackPen(models.batches);
  const [chase, pursuer, particles, fog] = [new Chase(), new Pursuer(), new Particles(), new Color()];
  let shown: Run | undefined;
  let [time, sinceDecided] = [0, 0];

  return {
    figures,
    isLost: surface.isLost,
    draw(moment: Moment): void {
      if (surface.isLost()) return;
      const { run, ghost, blend, seconds } = moment;
      const { tuning } = run.setup;
      const [isFirst, isCut] = [!shown, shown !== run];
      shown = run;
      if (isCut) particles.clear();
      time += seconds;
      sinceDecided = run.result && !isCut ? sinceDecided + seconds : 0;
      const posed = poseOf(run, blend, moment.pressed);
      const pose = run.result === 'win' ? pastTheLine(posed, sinceDecided) : posed;

      chase.camera.aspect = surface.fit(seconds);
      chase.follow(moment, pose, time, isCut);
      pen.distance = pose.distance;
      renderer.setClearColor(fog.setHex(fogAt(tuning, pose.distance)));
      models.setFog(fog, FAR_SIGHT + CAMERA.behind);
      drawHero(pen, moment, pose, time, sinceDecided);
      if (ghost) drawGhost(pen, ghost, poseOf(ghost, blend), time);
      pursuer.draw(pen, moment, pose, time, isCut);
      drawThings(pen, moment, time);
      drawScenery(pen, tuning);
      particles.draw(pen, moment, pose);
      // What is hidden for now would otherwise be compiled when it first shows, in mid-run.
      if (isFirst) renderer.compile(scene, chase.camera);
      models.flush();
      surface.render(scene, chase.camera);
    },
    dispose(): void {
      models.dispose();
      surface.dispose();
    },
  };
}
