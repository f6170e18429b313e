/** Reports the canvas's size in device pixels, now and whenever layout, zoom or the screen changes it. */
export function watchDeviceSize(
  canvas: HTMLCanvasElement,
  onSize: (width: number, height: number) => void,
  signal: AbortSignal,
): void {
  let reported = '';

  function measure(): void {
    const { left, right, top, bottom } = canvas.getBoundingClientRect();
    // Edges are snapped to device pixels one by one, so the size is not simply width times ratio.
    const span = (from: number, to: number) =>
      Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
    const size = [span(left, right), span(top, bottom)] as const;
    if (size.join() !== reported) onSize(...size);
    reported = size.join();
  }

  function watchRatio(): void {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, {
      once: true,
      signal,
    });
  }

  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  signal.addEventListener('abort', () => observer.disconnect());
  watchRatio();
}

export function onEachFrame(draw: (nowMs: number) => void, signal: AbortSignal): void {
  function frame(nowMs: number): void {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    draw(nowMs);
  }
  requestAnimationFrame(frame);
}
