import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/supports.ts';
import { LanguageChoice } from '../../../shell/web/language.tsx';
import { Dialog, useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
import { localVoices } from './speech.ts';
import { choose, type Supports, supports } from './supports.ts';

type Switch = 'isLarge' | 'isLight' | 'hasSound' | 'vibrates';

export function SupportsButton({ isSilenced, onChange }: { isSilenced: boolean; onChange(): void }) {
  const [isOpen, setOpen] = useState(false);
  const redraw = useRedraw();
  useLifetime((signal) =>
    window.speechSynthesis?.addEventListener?.('voiceschanged', () => redraw(), { signal }),
  );
  const voices = localVoices();
  function set(change: Partial<Supports>): void {
    choose(change);
    onChange();
  }
  const tick = (name: Switch, label: string) => (
    <label class="tick">
      <input type="checkbox" checked={supports[name]} onChange={() => set({ [name]: !supports[name] })} />
      {label}
    </label>
  );
  return (
    <>
      <button type="button" class="supports" aria-label={say.title} onClick={() => setOpen(true)}>
        {say.mark}
      </button>
      {/* Safari had no dialog element before 15.4. */}
      {isOpen && (
        <Dialog title={say.title} name="supports-card">
          {tick('isLarge', say.large)}
          {tick('isLight', say.light)}
          {tick('hasSound', say.sound)}
          {'vibrate' in navigator && tick('vibrates', say.vibration)}
          {isSilenced && <p>{say.silenced}</p>}
          {voices.length === 0 ? (
            <p>{say.noVoice}</p>
          ) : (
            <label>
              {say.readAloud}
              <select
                value={supports.voice}
                onChange={({ currentTarget }) => set({ voice: currentTarget.value })}
              >
                <option value="">{say.off}</option>
                {voices.map(({ name, lang }) => (
                  <option key={name} value={name}>
                    {say.voice({ name, lang })}
                  </option>
                ))}
              </select>
            </label>
          )}
          <LanguageChoice />
          <button type="button" class="primary big" onClick={() => setOpen(false)}>
            {say.done}
          </button>
        </Dialog>
      )}
    </>
  );
}
