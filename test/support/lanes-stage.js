// Gauntlet Rush's picture alone on a page, with the real rules and no screens. Frames come only when a test draws them.
import { buildSync } from 'esbuild';

/** Leaves its exports in `window.rush`. `seen` is what three.js was last asked to draw. */
const SOURCE = `
import { Scene } from 'three';
import { openStage } from '../../src/games/lanes/web/scene/stage.ts';
export { Vector3 } from 'three';
export { INPUTS } from '../../src/games/lanes/rules/body.ts';
export { start, step } from '../../src/games/lanes/rules/run.ts';
export { dealSetup } from '../../src/games/lanes/rules/track.ts';
export * from '../../src/games/lanes/rules/obstacles.ts';
export * from './lanes.js';

export const canvas = document.querySelector('canvas');
export const seen = {};
export const stage = openStage(canvas);
export const draw = (run, more) => stage.draw({ run, blend: 0, cues: run.cues, seconds: 0.016, isCalm: false, ...more });

Scene.prototype.onBeforeRender = (renderer, scene, camera) => Object.assign(seen, { renderer, scene, camera });
`;

let script;

export async function openRushStage(page, { width, height }) {
  script ??= buildSync({
    stdin: { contents: SOURCE, resolveDir: import.meta.dirname },
    ...{ bundle: true, write: false, globalName: 'rush' },
  }).outputFiles[0].text;
  await page.setContent(
    `<body style="margin: 0"><canvas style="width: ${width}px; height: ${height}px"></canvas>`,
  );
  await page.addScriptTag({ content: script });
}
