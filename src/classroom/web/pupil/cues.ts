// Sound, vibration and speech on a phone. Each says only what the screen says too.

import { useEffect, useRef } from 'preact/hooks';
import { playSound, type Sound, wakeSoundOnGestures } from '../../../platform/browser/sound.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { isFeedbackPrompt, isQuestionPrompt, type PupilView } from '../../rules/views.ts';
import { letterOf } from '../letters.ts';
import type { Session } from './session.ts';
import { readAloud } from './speech.ts';
import { supports } from './supports.ts';

const CUES = {
  right: { sound: [0.7, 0, 660, 0.01, 0.06, 0.2, 1, 1.5, 0, 0, 330, 0.07], buzz: [25] },
  wrong: { sound: [0.5, 0, 220, 0.02, 0.06, 0.2, 1, 1, -2], buzz: [40, 60, 40] },
  setback: { sound: [0.9, 0, 70, 0.1, 0.3, 0.5, 4, 1, 0, 0, 0, 0, 0, 2], buzz: [120, 40, 220] },
} satisfies Record<string, { sound: Sound; buzz: number[] }>;

/** The chime rises a tone with each right answer in a row, so far. */
const HIGHEST_CHIME = 5;

function cue({ isSilenced }: PupilView, name: keyof typeof CUES, tones = 0): void {
  if (isSilenced) return;
  if (supports.hasSound) playSound(CUES[name].sound, 2 ** (tones / 6));
  // Browsers complain of vibration in a page that has not been touched.
  if (supports.vibrates && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate?.(CUES[name].buzz);
}

export function useCues({ view, screens }: Session, screen: string): void {
  useLifetime(() => wakeSoundOnGestures(() => supports.hasSound));
  const setback = view && screens.setbackOf(view);
  const felt = useRef<{ setback: number | undefined }>(undefined);
  useEffect(() => {
    if (!view) return;
    // What had happened before this page was opened is not felt again.
    const before = felt.current;
    felt.current = { setback };
    const { prompt, inARow } = view;
    if (before && setback !== undefined && setback !== before.setback) cue(view, 'setback');
    else if (before && prompt && isFeedbackPrompt(prompt))
      cue(view, prompt.wasRight ? 'right' : 'wrong', Math.min(inARow, HIGHEST_CHIME));
  }, [screen, setback]);

  useEffect(() => {
    const asked = view?.prompt && isQuestionPrompt(view.prompt) ? view.prompt.asked : undefined;
    const options = asked?.options.map((option, place) => `${letterOf(place)}. ${option}`) ?? [];
    const { voice } = supports;
    readAloud(voice, asked ? [asked.text, ...(asked.prompts ?? []), ...options] : []);
    return () => readAloud(voice, []);
  }, [screen, supports.voice]);
}
