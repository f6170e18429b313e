import { Modal } from '../../../../classroom/web/host/parts.tsx';
import * as say from '../../../../messages/compiled/summit-board.ts';
import { numberText } from '../../../../messages/format.ts';
import { Button, useRedraw } from '../../../../shell/web/parts.tsx';
import { type Fader, LOUDEST, playAvalanche, setVolume, volumes } from './sound.ts';

function Volume({ channel, label }: { channel: Fader; label: string }) {
  const redraw = useRedraw();
  function slide(volume: number) {
    setVolume(channel, volume);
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
          value={volumes[channel]}
          onInput={(event) => slide(event.currentTarget.valueAsNumber)}
        />
      </label>
      <span>
        {volumes[channel] > 0 ? numberText(volumes[channel] / LOUDEST, { style: 'percent' }) : say.off}
      </span>
    </div>
  );
}

export function SoundDialog({ onClose }: { onClose: () => void }) {
  return (
    <Modal title={say.sound} onClose={onClose}>
      <Volume channel="music" label={say.musicVolume} />
      <Volume channel="background" label={say.backgroundVolume} />
      <Volume channel="avalanche" label={say.avalancheVolume} />
      <div class="host-row">
        <p class="aside grow">{say.soundNote}</p>
        <Button label={say.hearAvalanche} onClick={playAvalanche} />
      </div>
    </Modal>
  );
}
