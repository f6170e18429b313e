type Direction = 'up' | 'down' | 'left' | 'right';

export interface GestureListener {
  /** A mouse taps on its press; a finger only on lifting, since until then it may become a swipe. */
  tap(): void;
  swipe(direction: Direction): void;
  /** The finger that swiped has lifted. */
  lift(direction: Direction): void;
}

const SWIPE_PIXELS = 14;

function directionOf(right: number, down: number): Direction {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

export function listenToGestures(surface: HTMLElement, listener: GestureListener, signal: AbortSignal): void {
  const fingers = new Map<number, { x: number; y: number; swiped?: Direction }>();

  function down({ pointerType, pointerId, button, clientX, clientY }: PointerEvent): void {
    if (pointerType !== 'mouse') fingers.set(pointerId, { x: clientX, y: clientY });
    else if (button === 0) listener.tap();
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = fingers.get(pointerId);
    if (!finger || finger.swiped || Math.hypot(clientX - finger.x, clientY - finger.y) < SWIPE_PIXELS) return;
    finger.swiped = directionOf(clientX - finger.x, clientY - finger.y);
    listener.swipe(finger.swiped);
  }

  function up({ pointerId, type }: PointerEvent): void {
    const finger = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (finger?.swiped) listener.lift(finger.swiped);
    else if (finger && type === 'pointerup') listener.tap();
  }

  surface.addEventListener('pointerdown', down, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', up, { signal });
  addEventListener('pointercancel', up, { signal });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
