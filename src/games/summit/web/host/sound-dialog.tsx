import { Modal } from '../../../../classroom/web/host/parts.tsx';
import { useRedraw } from '../../../../shell/web/parts.tsx';
import { LOUDEST, playAvalanche, setVolume, type Track, volumes } from './sound.ts';

function Volume({ track, label }: { track: Track; label: string }) {
  const redraw = useRedraw();
  function slide(volume: number) {
    setVolume(track, volume);
    redraw();
  }
  return (
    <div class="volume">
      <label>
        {label}
        <input
          type="range"
          max={LOUDEST}
          step={5}
          value={volumes[track]}
          onInput={(event) => slide(event.currentTarget.valueAsNumber)}
        />
      </label>
      <span>{volumes[track] > 0 ? `${volumes[track]}%` : 'Off'}</span>
    </div>
  );
}

export function SoundDialog({ onClose }: { onClose: () => void }) {
  return (
    <Modal title="Sound" onClose={onClose}>
      <Volume track="background" label="Background volume" />
      <Volume track="avalanche" label="Avalanche volume" />
      <div class="host-row">
        <p class="aside grow">
          The background is wind, music and chimes. This browser remembers both volumes.
        </p>
        <button type="button" onClick={playAvalanche}>
          Hear an avalanche
        </button>
      </div>
    </Modal>
  );
}
