// The set in the editor. It lives outside the page's components, so that visiting a game or a report keeps it.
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

export const desk: { draft: Draft | undefined } = { draft: undefined };

export function openDraft(
  id?: string,
  { title, questions, revision = 1 }: StoredSet = { title: '', questions: [] },
): void {
  const forms = questions.length > 0 ? questions.map(formOf) : [blankForm()];
  desk.draft = { id, revision, title, forms, current: 0, isChanged: false };
}

addEventListener('beforeunload', (event) => {
  if (desk.draft?.isChanged) event.preventDefault();
});
