// Tract's picture alone on a page, with the real rules and no screens. Frames come only when a test draws them.
import { buildSync } from 'esbuild';

/** Leaves its exports in `window.tract`. `seen` is what three.js was last asked to draw. */
const SOURCE = `
import { Scene } from 'three';
import { TRACT_RULES } from './rules/run.ts';
import { setupFor } from './rules/setup.ts';
import { FIELD_OF_VIEW } from './settings.ts';
import { openView } from './web/scene/view.ts';
export { Vector3 } from 'three';
export { centreLine } from './rules/centre-line.ts';
export { packControls } from './rules/controls.ts';
export { courseOf } from './rules/course.ts';
export { SIGHT } from './rules/state.ts';

export const canvas = document.querySelector('canvas');
export const seen = {};
export const comfort = { fieldOfView: FIELD_OF_VIEW.choices[0].value, shake: true, tilt: true, isStill: false };
export const { step } = TRACT_RULES;
export const open = () => openView(canvas);
export const start = (segments, s, events = []) =>
  TRACT_RULES.start(setupFor({ schema: 1, id: 'test', name: 'Test', par: { time: 1, score: 0 }, segments, events }, 'novice', s));

/** RGBA, from the bottom row up. */
export function pixels() {
  const gl = canvas.getContext('webgl2');
  const bytes = new Uint8Array(canvas.width * canvas.height * 4);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return bytes;
}

Scene.prototype.onBeforeRender = (renderer, scene, camera) => Object.assign(seen, { renderer, scene, camera });
`;

let script;

export async function openStagePage(page, { width, height }) {
  script ??= buildSync({
    stdin: { contents: SOURCE, resolveDir: `${import.meta.dirname}/../../src/games/tract` },
    ...{ bundle: true, write: false, globalName: 'tract' },
  }).outputFiles[0].text;
  await page.setContent(`<canvas style="width: ${width}px; height: ${height}px"></canvas>`);
  await page.addScriptTag({ content: script });
}
