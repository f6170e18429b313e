// What a pupil has typed or ticked, kept through a pause, an interruption, a reload and a closed tab.

import { useState } from 'preact/hooks';
import { attempt } from '../../../platform/attempt.ts';
import { browserMemory, tabMemory } from '../../../platform/browser/tab-memory.ts';

export interface Draft {
  /** Places in the options as shown. */
  readonly picks: readonly number[];
  readonly typed: string;
}

const EMPTY: Draft = { picks: [], typed: '' };

const tab = tabMemory('summit.draft');
const device = browserMemory('summit.draft');
/** For where storage is blocked. */
let latest: string | undefined;

const draftIn = (text: string | undefined, question: string): Draft | undefined =>
  attempt(() => {
    const { question: kept, picks, typed } = JSON.parse(text ?? '');
    return kept === question ? { picks: [...picks], typed: String(typed) } : undefined;
  });

/** `question` tells one asking from every other, by any pupil in any game. */
export function useDraft(question: string) {
  const [draft, setDraft] = useState(
    () => draftIn(latest ?? tab.read(), question) ?? draftIn(device.read(), question) ?? EMPTY,
  );
  function change(part: Partial<Draft>): void {
    setDraft({ ...draft, ...part });
    latest = JSON.stringify({ question, ...draft, ...part });
    tab.write(latest);
    device.write(latest);
  }
  return [draft, change] as const;
}
