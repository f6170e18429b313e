// The set in the editor. It lives outside the page's components, so that visiting a game or a report keeps it.
import { tabMemory } from '../../../platform/browser/tab-memory.ts';
import type { StoredSet } from '../../../questions/findings.ts';
import { blankForm, type Form, formOf } from './form.ts';

export interface Draft {
  /** None until it is first saved. */
  readonly id: string | undefined;
  readonly revision: number;
  title: string;
  readonly forms: Form[];
  /** The index of the question in view. */
  current: number;
  isChanged: boolean;
}

/** Each tab has its own, so that two editors never overwrite each other. Its name holds the format's version. */
const memory = tabMemory('draft.1');

export const editing: { draft: Draft | undefined } = { draft: JSON.parse(memory.read() ?? '{}').draft };

export function openDraft(
  id?: string,
  { title, questions, revision = 1 }: StoredSet = { title: '', questions: [] },
): void {
  const forms = questions.length > 0 ? questions.map(formOf) : [blankForm()];
  editing.draft = { id, revision, title, forms, current: 0, isChanged: false };
}

/** Forgets first: if the draft is too large to keep, an older one must not come back in its place. */
export function keepDraft(): void {
  memory.forget();
  memory.write(JSON.stringify(editing));
}

// A tab is hidden before it is reloaded, closed or put to sleep.
document.addEventListener('visibilitychange', keepDraft);
addEventListener('pagehide', keepDraft);
addEventListener('beforeunload', (event) => {
  if (editing.draft?.isChanged) event.preventDefault();
});
