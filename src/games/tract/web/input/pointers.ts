import type { Cockpit } from '../cockpit.ts';
import type { Move } from '../controls.ts';
import type { FlightView } from '../scene/view.ts';

const MOUSE_BUTTONS: Readonly<Record<number, Move>> = { 0: 'fire', 2: 'roll' };
/** A nudged desk does not take the ship from the keys. */
const MOUSE_WAKES_AT_PIXELS = 48;
const DRAG_PIXELS_A_UNIT = 14;

/** The ship follows the mouse. Returns what to call each frame, since the tube changes under a still pointer. */
export function listenToMouse(
  canvas: HTMLElement,
  cockpit: Cockpit,
  signal: AbortSignal,
): (view: FlightView) => void {
  const { hands } = cockpit;
  let place: { across: number; down: number; x: number; y: number } | undefined;
  let travel = 0;

  function move({ pointerType, offsetX: x, offsetY: y }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    const isWaking = cockpit.flight.isSteered && hands.device !== 'mouse';
    travel = isWaking && place ? travel + Math.hypot(x - place.x, y - place.y) : 0;
    place = { across: x / canvas.clientWidth, down: y / canvas.clientHeight, x, y };
    if (travel > MOUSE_WAKES_AT_PIXELS) hands.use('mouse');
  }

  // Pointer events tell only of the first button down and the last one up.
  function button({ type, button }: MouseEvent): void {
    const move = MOUSE_BUTTONS[button];
    if (move && type === 'mouseup') cockpit.release(move);
    else if (move && cockpit.press(move)) hands.use('mouse');
  }

  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('mousedown', button, { signal });
  addEventListener('mouseup', button, { signal });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return (view) => {
    if (place && hands.device === 'mouse') hands.goal = view.laneUnder(place.across, place.down);
  };
}

/** A finger drags the ship from wherever it lands, so that it need never cover it. */
export function listenToTouch(canvas: HTMLElement, cockpit: Cockpit, signal: AbortSignal): void {
  const { hands } = cockpit;
  let finger: PointerEvent | undefined;

  function down(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    // Or the browser would follow it with a mouse's events.
    event.preventDefault();
    hands.use('touch');
    finger = event;
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== finger?.pointerId) return;
    const { x, y } = hands.goal ?? cockpit.flight.state.ship;
    if (cockpit.flight.isSteered) {
      hands.goal = {
        x: x + (event.clientX - finger.clientX) / DRAG_PIXELS_A_UNIT,
        y: y - (event.clientY - finger.clientY) / DRAG_PIXELS_A_UNIT,
      };
    }
    finger = event;
  }

  canvas.addEventListener('pointerdown', down, { signal });
  canvas.addEventListener('pointermove', move, { signal });
}
