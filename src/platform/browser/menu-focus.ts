// Arrow keys and gamepads move the focus through whatever the page shows.
import { onGamepad, PAD } from './gamepad.ts';

type Way = readonly [right: number, down: number];

const WAYS: Readonly<Record<string | number, Way>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  [PAD.up]: [0, -1],
  [PAD.down]: [0, 1],
  [PAD.left]: [-1, 0],
  [PAD.right]: [1, 0],
};

/** How much worse a pixel to the side is than a pixel further on. */
const SIDEWAYS_COST = 3;

function controlsInReach(): HTMLElement[] {
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document;
  const controls = scope.querySelectorAll<HTMLElement>('a[href], button:not(:disabled), input');
  return [...controls].filter((control) => control.offsetParent !== null && control.tabIndex >= 0);
}

function costOfMove(from: DOMRect, to: DOMRect, [right, down]: Way): number {
  const [east, west] = [to.left - from.right, from.left - to.right];
  const [south, north] = [to.top - from.bottom, from.top - to.bottom];
  const ahead = right ? (right > 0 ? east : west) : down > 0 ? south : north;
  const aside = right ? Math.max(0, south, north) : Math.max(0, east, west);
  return ahead < -2 ? Number.POSITIVE_INFINITY : ahead + aside * SIDEWAYS_COST;
}

/** Returns whether the focus moved. */
function moveFocus(way: Way): boolean {
  const controls = controlsInReach();
  const from = controls.find((control) => control === document.activeElement)?.getBoundingClientRect();
  const costOf = (control: HTMLElement) =>
    from ? costOfMove(from, control.getBoundingClientRect(), way) : Number(!control.closest('main'));
  const [next] = controls
    .filter((control) => Number.isFinite(costOf(control)))
    .sort((left, right) => costOf(left) - costOf(right));
  next?.focus();
  return next !== undefined;
}

export function steerMenus(goBack: () => void): void {
  addEventListener('keydown', (event) => {
    const hasModifier = event.altKey || event.metaKey || event.ctrlKey || event.shiftKey;
    if (event.defaultPrevented || hasModifier || event.target instanceof HTMLInputElement) return;
    const way = WAYS[event.code];
    if (way && moveFocus(way)) event.preventDefault();
    if (event.code === 'Escape' && !event.repeat) goBack();
  });
  for (const input of ['pointerdown', 'keydown'])
    addEventListener(input, () => document.documentElement.classList.remove('by-gamepad'));
  onGamepad((button, isDown) => {
    if (!isDown) return false;
    // Browsers draw no focus ring for a gamepad.
    document.documentElement.classList.add('by-gamepad');
    const way = WAYS[button];
    const focused = controlsInReach().find((control) => control === document.activeElement);
    if (way && !moveFocus(way)) scrollBy(0, (way[1] * innerHeight) / 3);
    if (button === PAD.a) focused ? focused.click() : moveFocus([0, 1]);
    if (button === PAD.b || button === PAD.select) goBack();
    return true;
  });
}
