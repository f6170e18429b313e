// A 3D game's canvas: its WebGL 2 context, and as many pixels as the frame rate allows.
import { type Camera, type Scene, WebGLRenderer } from 'three';
import { Refusal } from '../../../core/refusal.ts';
import * as say from '../../../messages/compiled/webgl.ts';
import { Quality } from './quality.ts';

/** Asked of a spare canvas, since smooth edges are chosen for good and only a graphics card can afford them. */
function hasGraphicsCard(): boolean {
  const probe = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!probe) return false;
  const name = probe.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER;
  const isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(probe.getParameter(name));
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  return !isSoftware;
}

/** Throws a Refusal, which names the `game`, where there is no WebGL 2. */
export function openSurface(canvas: HTMLCanvasElement, game: string, { isLight = false } = {}) {
  const isAccelerated = hasGraphicsCard();
  const context = canvas.getContext('webgl2', { alpha: false, antialias: isAccelerated });
  if (!context) throw new Refusal(say.missing({ game }));
  const renderer = new WebGLRenderer({ canvas, context });
  const quality = new Quality(isAccelerated, isLight);
  /** Of the last frame. `resolution` is the share of the screen's pixels, across, that quality allows. */
  const figures = { drawCalls: 0, triangles: 0, resolution: quality.resolution };
  let { clientWidth, clientHeight } = canvas;
  const sizes = new ResizeObserver(() => {
    ({ clientWidth, clientHeight } = canvas);
  });
  sizes.observe(canvas);

  return {
    renderer,
    isAccelerated,
    figures,
    isLost: () => context.isContextLost(),
    /** Starts a frame, `seconds` after the last or 0 while paused. Sizes the canvas, and returns its aspect. */
    fit(seconds: number): number {
      quality.note(seconds);
      const scale = devicePixelRatio * quality.resolution;
      const width = Math.max(1, Math.round(clientWidth * scale));
      const height = Math.max(1, Math.round(clientHeight * scale));
      if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
      return width / height;
    },
    render(scene: Scene, camera: Camera): void {
      renderer.render(scene, camera);
      const { calls, triangles } = renderer.info.render;
      Object.assign(figures, { drawCalls: calls, triangles, resolution: quality.resolution });
    },
    dispose(): void {
      sizes.disconnect();
      renderer.dispose();
    },
  };
}

// The offline copy leaves the 3D games out until one has been chosen, which loads this file.
void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage('keep-extras'));
