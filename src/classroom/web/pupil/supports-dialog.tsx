import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/supports.ts';
import { Select, Tick } from '../../../shell/web/fields.tsx';
import { LanguageChoice } from '../../../shell/web/language.tsx';
import { Button, Dialog, useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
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
    <Tick label={label} value={supports[name]} set={() => set({ [name]: !supports[name] })} />
  );
  return (
    <>
      <Button class="supports" aria-label={say.title} label={say.mark} onClick={() => setOpen(true)} />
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
              <Select
                value={supports.voice}
                set={(voice) => set({ voice })}
                choices={[
                  ['', say.off],
                  ...voices.map(({ name, lang }) => [name, say.voice({ name, lang })] as const),
                ]}
              />
            </label>
          )}
          <LanguageChoice />
          <Button class="primary big" label={say.done} onClick={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
