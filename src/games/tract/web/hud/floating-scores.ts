import { clamp } from '../../../../core/numbers.ts';
import * as say from '../../../../messages/compiled/tract-hud.ts';
import type { Cue, State } from '../../rules/state.ts';
import type { FlightView } from '../scene/view.ts';

const LIFE_MS = 800;
/** What the ship flies through is scored just ahead of it, where there is still room on the screen. */
const LEAST_AHEAD = 6;

const FADE = { opacity: [1, 1, 0] };
const RISE = { ...FADE, transform: ['translateY(0)', 'translateY(-36px)'] };

const LABELS: Partial<Record<Cue['kind'], string>> = say.pickups;

interface Tag {
  readonly element: HTMLElement;
  total: number;
  animation?: Animation;
}

/**
 * Points rise from where they were won. Kills far down the tube are all in one spot, so points of a kind add up
 * in one tag for as long as it shows. Returns the function to call once a frame.
 */
export function floatScores(overlay: HTMLElement, view: FlightView) {
  const tags: Partial<Record<Cue['kind'], Tag>> = {};
  const newTag = (className: string): Tag => ({
    element: overlay.appendChild(
      Object.assign(document.createElement('b'), { className, ariaHidden: 'true' }),
    ),
    total: 0,
  });
  return (cues: readonly Cue[], { ship }: State, isStill: boolean): void => {
    for (const { kind, s, x, y, score } of cues) {
      const place = (score > 0 || LABELS[kind]) && view.onScreen(Math.max(s, ship.s + LEAST_AHEAD), x, y);
      if (!place) continue;
      tags[kind] ??= newTag(kind);
      const tag = tags[kind];
      const { element, animation } = tag;
      tag.total = score + (animation?.playState === 'running' ? tag.total : 0);
      element.textContent = `${LABELS[kind] ?? ''} ${tag.total > 0 ? `+${tag.total}` : ''}`;
      element.style.left = `${100 * clamp(place.across, 0.1, 0.9)}%`;
      element.style.top = `${100 * clamp(place.down, 0.25, 0.9)}%`;
      animation?.cancel();
      tag.animation = element.animate(isStill ? FADE : RISE, LIFE_MS);
    }
  };
}
