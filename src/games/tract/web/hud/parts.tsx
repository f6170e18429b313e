import { clamp } from '../../../../core/numbers.ts';
import * as say from '../../../../messages/compiled/tract-hud.ts';
import { useWatch } from '../../../../shell/web/parts.tsx';
import type { Medal } from '../../rules/medals.ts';

/** Reads plain data on each frame, and draws the component again only when it has changed. */
export function useLive<Data>(read: () => Data): Data {
  useWatch(() => JSON.stringify(read()) ?? '');
  return read();
}

/** In whole steps, so that a bar is seldom redrawn. Anything above 0 shows. */
export const percent = (value: number, most = 1): number => Math.ceil(100 * clamp(value / most, 0, 1));

export function Bar({ kind, label, value }: { kind: string; label: string; value: number }) {
  return (
    <span class={`tract-bar ${kind}`} role="img" aria-label={say.bar({ label, share: value / 100 })}>
      <i style={{ transform: `scaleX(${value / 100})` }} />
    </span>
  );
}

const ICONS = {
  time: 'M1 0h7v2h-1v1h-1v1h-1v1h1v1h1v1h1v2h-7v-2h1v-1h1v-1h1v-1h-1v-1h-1v-1h-1z',
  score: 'M4 0h1v2h1v1h3v1h-1v1h-1v2h1v2h-2v-1h-1v-1h-1v1h-1v1h-2v-2h1v-2h-1v-1h-1v-1h3v-1h1z',
  samples: 'M2 0h5v1h-1v3h1v1h1v2h1v2h-9v-2h1v-2h1v-1h1v-3h-1z',
  lock: 'M3 0h3v1h1v3h1v5h-7v-5h1v-3h1zM3 1v3h3v-3z',
};

/** One that is not earned is hollow as well as dim. */
export function Badge({ icon, isEarned, label }: { icon: Medal | 'lock'; isEarned: boolean; label: string }) {
  return (
    <svg
      class={isEarned ? 'tract-badge earned' : 'tract-badge'}
      viewBox="-1 -1 11 11"
      role="img"
      aria-label={label}
    >
      <path d={ICONS[icon]} fill-rule="evenodd" />
    </svg>
  );
}
