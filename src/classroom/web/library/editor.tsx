import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { Refusal } from '../../../core/refusal.ts';
import * as say from '../../../messages/compiled/editor.ts';
import type { SetSummary } from '../../../questions/findings.ts';
import { QUIZ_LIMITS } from '../../../questions/limits.ts';
import { Tick } from '../../../shell/web/fields.tsx';
import { Button, useRedraw } from '../../../shell/web/parts.tsx';
import { Confirm, Fault, reasonOf } from '../host/parts.tsx';
import { saveSet, uploadPicture } from './api.ts';
import { type Draft, keepDraft } from './draft.ts';
import { useFileDrop } from './file-drop.ts';
import { blankForm, type Form, faultInForm, questionOf } from './form.ts';
import { QuestionForm } from './question-form.tsx';
import { QuestionList } from './question-list.tsx';
import { shrunk } from './shrink.ts';

export function Editor({ draft, onClose }: { draft: Draft; onClose: (saved?: SetSummary) => void }) {
  const redraw = useRedraw();
  const [fault, setFault] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const [wasRefused, setRefused] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  const [removed, setRemoved] = useState<{ form: Form; index: number }>();
  const root = useRef<HTMLDivElement>(null);
  const focus = (name: string) => root.current?.querySelector<HTMLElement>(`[name="${name}"]`)?.focus();
  useLayoutEffect(() => focus('title'), []);
  const { forms, current } = draft;
  const form = at(forms, current);

  function show(index: number): void {
    draft.current = Math.min(index, forms.length - 1);
    redraw();
  }

  function splice(index: number, count: number, ...added: Form[]): void {
    forms.splice(index, count, ...added);
    if (forms.length === 0) forms.push(blankForm());
    draft.isChanged = true;
    setFault(undefined);
    show(index);
  }

  const change = (part: Partial<Form>) => splice(draft.current, 1, { ...at(forms, draft.current), ...part });

  /** Nothing can be edited meanwhile, so nothing typed during a save is left out of it. */
  async function run(work: () => Promise<void>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setFault(undefined);
    await work().catch((error) => setFault(reasonOf(error)));
    setBusy(false);
  }

  const addPicture = (file: File) =>
    run(async () => change({ picture: await uploadPicture(await shrunk(file)) }));
  useFileDrop(addPicture);

  const save = (id: string | undefined) =>
    run(async () => {
      if (!draft.title.trim()) throw new Refusal(say.needsTitle);
      const index = forms.findIndex(faultInForm);
      const unfinished = index >= 0 && faultInForm(at(forms, index));
      if (unfinished) {
        show(index);
        throw new Refusal(say.unfinishedBecause({ number: index + 1, fault: unfinished }));
      }
      const set = { title: draft.title, questions: forms.map(questionOf), revision: draft.revision };
      await saveSet(id, set).then(onClose, (error) => {
        keepDraft();
        setRefused(true);
        throw error;
      });
    });

  function add(): void {
    splice(forms.length, 0, { ...blankForm(form.kind), forgiving: form.forgiving });
    focus('text');
  }

  function remove(): void {
    setRemoved({ form, index: current });
    splice(current, 1);
  }

  const mover = (label: string, to: number) => (
    <Button class="quiet" data-repeats disabled={!forms[to]} label={label} onClick={() => move(to)} />
  );

  function move(to: number): void {
    splice(to, 0, ...forms.splice(current, 1));
  }

  function undo(): void {
    if (removed) splice(removed.index, 0, removed.form);
    setRemoved(undefined);
  }

  const typed = forms.filter(({ kind }) => kind === 'typed');
  const isForgiving = typed.every(({ forgiving }) => forgiving);
  function forgive(): void {
    forms.splice(0, forms.length, ...forms.map((each) => ({ ...each, forgiving: !isForgiving })));
    splice(current, 0);
  }

  function rename(title: string): void {
    Object.assign(draft, { title, isChanged: true });
    redraw();
  }

  return (
    <div ref={root} class="library editor">
      <fieldset disabled={isBusy}>
        <legend class="unseen">{say.heading}</legend>
        <div class="editor-head">
          <label>
            {say.title}
            <input
              name="title"
              dir="auto"
              maxLength={QUIZ_LIMITS.titleLength}
              value={draft.title}
              onInput={({ currentTarget }) => rename(currentTarget.value)}
            />
          </label>
          <Button class="primary" label={say.save} onClick={() => save(draft.id)} />
          {wasRefused && draft.id && <Button label={say.saveAsNew} onClick={() => save(undefined)} />}
          <Button label={say.close} onClick={() => (draft.isChanged ? setLeaving(true) : onClose())} />
          {typed.length > 0 && <Tick isChip label={say.forgiving} value={isForgiving} set={forgive} />}
          <Fault text={fault} />
        </div>
        <nav aria-label={say.questions}>
          <QuestionList forms={forms} current={current} onPick={show} />
          <Button disabled={forms.length >= QUIZ_LIMITS.questions} label={say.addQuestion} onClick={add} />
        </nav>
        <div class="question-form">
          <div class="host-row">
            <h2 class="grow">{say.place({ number: current + 1, count: forms.length })}</h2>
            {removed && <Button class="quiet" label={say.undoDelete} onClick={undo} />}
            {mover(say.moveUp, current - 1)}
            {mover(say.moveDown, current + 1)}
            <Button class="quiet" label={say.deleteQuestion} onClick={remove} />
          </div>
          <QuestionForm form={form} isBusy={isBusy} onChange={change} onPicture={addPicture} />
        </div>
      </fieldset>
      {isLeaving && (
        <Confirm
          title={say.notSaved}
          action={say.discard}
          onClose={() => setLeaving(false)}
          onConfirm={() => onClose()}
        >
          {say.changesNotSaved}
        </Confirm>
      )}
    </div>
  );
}
