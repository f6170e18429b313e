import { at } from '../../../../core/lists.ts';
import { clamp } from '../../../../core/numbers.ts';
import type { Cue, State } from '../../rules/state.ts';
import type { Stage } from '../scene/stage.ts';

const MOST_AT_ONCE = 6;
const LIFE_MS = 800;
/** What the ship flies through is scored just ahead of it, where there is still room on the screen. */
const LEAST_AHEAD = 6;

const FADE = { opacity: [1, 1, 0] };
const RISE = { ...FADE, transform: ['translateY(0)', 'translateY(-36px)'] };

const LABELS: Partial<Record<Cue['kind'], string>> = {
  sample: 'Sample',
  coat: 'Coat',
  overdrive: 'Overdrive',
};

/** Points rise from where they were won. Returns the function to call once a frame. */
export function floatScores(overlay: HTMLElement, stage: Stage) {
  const tags = Array.from({ length: MOST_AT_ONCE }, () =>
    overlay.appendChild(Object.assign(document.createElement('b'), { ariaHidden: 'true' })),
  );
  let shown = 0;
  return (cues: readonly Cue[], { ship }: State, isStill: boolean): void => {
    for (const { kind, s, x, y, score } of cues
      .filter((cue) => cue.score > 0 || LABELS[cue.kind])
      .slice(-MOST_AT_ONCE)) {
      const place = stage.onScreen(Math.max(s, ship.s + LEAST_AHEAD), x, y);
      if (!place) continue;
      const tag = at(tags, shown++ % MOST_AT_ONCE);
      tag.textContent = `${LABELS[kind] ?? ''} ${score > 0 ? `+${score}` : ''}`;
      tag.className = kind;
      tag.style.left = `${100 * clamp(place.across, 0.1, 0.9)}%`;
      // Kills far down the tube are all in one spot, so their points take turns at three heights.
      tag.style.top = `calc(${100 * clamp(place.down, 0.2, 0.9)}% - ${shown % 3}em)`;
      tag.animate(isStill ? FADE : RISE, LIFE_MS);
    }
  };
}
