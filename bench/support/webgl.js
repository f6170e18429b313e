// What the benchmarks of the 3D games share.
import { buildSync } from 'esbuild';
import { installClock } from '../../test/support/page-clock.js';
import { atMost, report, sum } from './report.js';
import { scaled } from './scale.js';

const RESTARTS = scaled(50);

/** Runs in the page. It counts at the WebGL context, not by the game's own figures. */
function countWebGl() {
  window.counted = { draws: 0, objects: 0 };
  const { prototype } = WebGL2RenderingContext;
  function tally(method, figure, step) {
    const real = prototype[method];
    prototype[method] = function (...given) {
      window.counted[figure] += step;
      return real.apply(this, given);
    };
  }
  for (const kind of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced'])
    tally(`draw${kind}`, 'draws', 1);
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer']) {
    tally(`create${kind}`, 'objects', 1);
    tally(`delete${kind}`, 'objects', -1);
  }
}

/** Runs in the page: the game on the browser's own frames. `window.beforeFrame` may spend some of a frame's time. */
export async function playInRealTime(ms) {
  const { real } = window.clock;
  const nextFrame = () => new Promise(real.onFrame);
  const frames = [];
  const end = real.now() + ms;
  for (let last = await nextFrame(); last < end; ) {
    const now = await nextFrame();
    window.counted.draws = 0;
    const began = real.now();
    await window.clock.frame(window.beforeFrame?.(now - last) ?? now - last);
    frames.push({ script: real.now() - began, gap: now - last, draws: window.counted.draws });
    last = now;
  }
  return frames;
}

export const rateOf = (frames) => (1000 * frames.length) / sum(frames.map(({ gap }) => gap));

/** The frame rate of one lit shape that fills a canvas of this size, seen from inside. */
export async function bareRate(page, geometry, { width, height }, ms) {
  const contents = `
    import * as THREE from 'three';
    const renderer = new THREE.WebGLRenderer();
    renderer.setSize(${width}, ${height}, false);
    renderer.domElement.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
    document.body.append(renderer.domElement);
    const material = new THREE.MeshLambertMaterial({ side: THREE.BackSide });
    const scene = new THREE.Scene().add(new THREE.Mesh(new THREE.${geometry}, material), new THREE.PointLight(0xffffff, 20));
    const camera = new THREE.PerspectiveCamera(70, ${width / height});
    requestAnimationFrame(function draw(now) {
      requestAnimationFrame(draw);
      camera.position.z = Math.sin(now / 1000);
      renderer.render(scene, camera);
    });`;
  await page.goto('about:blank');
  await page.addScriptTag({
    content: buildSync({ stdin: { contents, resolveDir: import.meta.dirname }, bundle: true, write: false })
      .outputFiles[0].text,
  });
  await page.evaluate(playInRealTime, 1000);
  return rateOf(await page.evaluate(playInRealTime, ms));
}

export async function reportRestarts(page, restart) {
  const session = await page.context().newCDPSession(page);
  async function memoryAfter(count) {
    for (let done = 0; done < count; done++) await restart();
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
    return {
      megabytes: (usedSize + backingStorageSize) / 1e6,
      ...(await page.evaluate(() => window.counted)),
    };
  }
  const [early, late] = [await memoryAfter(10), await memoryAfter(RESTARTS)];
  report('Heap and buffers after 10 restarts', early.megabytes, 'MB');
  report(`Their growth over ${RESTARTS} more`, late.megabytes - early.megabytes, 'MB', atMost(1));
  report('WebGL objects gained over those', late.objects - early.objects, '', atMost(0));
}

/** Each measure gets a first visit, with the clock held and WebGL counted. */
export const pagesOf = (browser, baseURL) => async (viewport, measure) => {
  const page = await browser.newPage({ viewport, baseURL, serviceWorkers: 'block' });
  await page.addInitScript(installClock);
  await page.addInitScript(countWebGl);
  const measured = await measure(page);
  await page.close();
  return measured;
};
