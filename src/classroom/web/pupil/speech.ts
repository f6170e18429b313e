import { splitFormulas } from '../../../questions/formulas.ts';

/** Any other voice would send the question to its maker's servers. */
export const localVoices = (): SpeechSynthesisVoice[] =>
  window.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];

const spoken = (text: string) =>
  splitFormulas(text)
    .map((piece) => piece.tex?.replace(/[\\{}]/g, ' ') ?? piece.text)
    .join('');

/** Stops whatever is being read, and reads `texts` in the voice of that name, if the device has it. */
export function readAloud(voiceName: string, texts: readonly string[]): void {
  const voice = localVoices().find(({ name }) => name === voiceName);
  if (!voice) return;
  speechSynthesis.cancel();
  for (const text of texts)
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(spoken(text)), { voice, lang: voice.lang }),
    );
}
