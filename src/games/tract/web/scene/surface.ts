// The canvas: its WebGL context, and how many pixels it has.
import { WebGLRenderer } from 'three';
import { Refusal } from '../../../../core/refusal.ts';
import { Quality } from './quality.ts';
import type { OpenStage } from './stage.ts';

/** Asked of a spare canvas, since smooth edges are chosen for good and only a graphics card can afford them. */
function hasGraphicsCard(): boolean {
  const probe = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!probe) return false;
  const name = probe.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER;
  const isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(probe.getParameter(name));
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  return !isSoftware;
}

export function openSurface(...[canvas, { onLost, onRestored }]: Parameters<OpenStage>) {
  const isAccelerated = hasGraphicsCard();
  const context = canvas.getContext('webgl2', { alpha: false, antialias: isAccelerated });
  if (!context) throw new Refusal('Tract needs WebGL 2, which this browser lacks or has switched off.');
  const renderer = new WebGLRenderer({ canvas, context });
  const quality = new Quality(isAccelerated);
  const listening = new AbortController();
  canvas.addEventListener('webglcontextlost', () => onLost(), { signal: listening.signal });
  canvas.addEventListener('webglcontextrestored', () => onRestored(), { signal: listening.signal });
  let { clientWidth, clientHeight } = canvas;
  const sizes = new ResizeObserver(() => {
    ({ clientWidth, clientHeight } = canvas);
  });
  sizes.observe(canvas);

  return {
    renderer,
    quality,
    isAccelerated,
    /** Gives the canvas the pixels that quality allows, and returns its shape. */
    fit(): number {
      const scale = devicePixelRatio * quality.resolution;
      const width = Math.max(1, Math.round(clientWidth * scale));
      const height = Math.max(1, Math.round(clientHeight * scale));
      if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
      return width / height;
    },
    dispose(): void {
      listening.abort();
      sizes.disconnect();
      renderer.dispose();
    },
  };
}
