import type { Cockpit } from '../cockpit.ts';
import { captionOf } from './caption-text.ts';
import { ControlName } from './control-names.tsx';
import { useLive } from './parts.tsx';

export function Caption({ cockpit }: { cockpit: Cockpit }) {
  const { caption, device } = useLive(() => ({
    caption: captionOf(cockpit.flight),
    device: cockpit.hands.device,
  }));
  return (
    <div class="tract-caption" aria-live="polite">
      {caption && (
        <p class={caption.tone}>
          {caption.skill && (
            <ControlName profile={cockpit.host.profile} device={device} skill={caption.skill} />
          )}
          {caption.text}
        </p>
      )}
    </div>
  );
}
