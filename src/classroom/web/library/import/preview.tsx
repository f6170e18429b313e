// What a file was read as, before anything is stored.

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { noKey } from '../../../../messages/compiled/codes/question.ts';
import * as editor from '../../../../messages/compiled/editor.ts';
import * as formats from '../../../../messages/compiled/formats.ts';
import * as library from '../../../../messages/compiled/library.ts';
import * as say from '../../../../messages/compiled/preview.ts';
import { type Coded, worded } from '../../../../messages/format.ts';
import type { Details, Found, SetSummary } from '../../../../questions/findings.ts';
import { QUIZ_LIMITS } from '../../../../questions/limits.ts';
import { faultIn, tidyQuestion } from '../../../../questions/validity.ts';
import { Tick } from '../../../../shell/web/fields.tsx';
import { Button } from '../../../../shell/web/parts.tsx';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { Fault, reasonOf, usePaged } from '../../host/parts.tsx';
import { importSet } from '../api.ts';
import { useFileDrop } from '../file-drop.ts';
import { Findings, shownRemarks } from './findings.tsx';
import { type Item, QuestionCard } from './question-card.tsx';
import { ColumnRoles, EncodingPicker, SeparatorForm } from './settings.tsx';
import type { Importing, Outcome } from './use-import.ts';
import { PasteBox } from './way-in.tsx';
import './import.css';

const PAGE = 30;

const NOTHING: Details = { found: [], losses: [], remarks: [], doubts: [] };

const rowId = ({ row, sheet }: Pick<Found, 'row' | 'sheet'>) => `${sheet}\n${row}`;

function itemsIn({ found, losses, remarks }: Details): Item[] {
  const notes = new Map<string, Coded[]>();
  const add = (id: string, note: Coded) => notes.set(id, [...(notes.get(id) ?? []), note]);
  for (const loss of losses)
    if (loss.isKept && loss.reason.code !== noKey.code) add(rowId(loss), loss.reason);
  for (const remark of shownRemarks(remarks))
    for (const row of remark.rows) add(rowId({ ...remark, row }), remark.message);
  return found.map((each, index) => {
    const { question } = each;
    // A key that was tapped outlives another reading only if its question does.
    const id = [rowId(each), question.text, ...question.options].join('\n');
    const fault = question.correct.length === 0 ? noKey : undefined;
    return { id, number: index + 1, found: each, question, notes: notes.get(rowId(each)) ?? [], fault };
  });
}

function withKey(item: Item, correct: readonly string[] | undefined): Item {
  if (!correct) return item;
  const question = tidyQuestion({ ...item.question, correct });
  return { ...item, question, fault: faultIn(question) };
}

interface QuestionsProps {
  readonly items: readonly Item[];
  readonly pictures: Record<string, string>;
  readonly onKey: (item: Item, key: readonly string[]) => void;
}

function Questions({ items, pictures, onKey }: QuestionsProps) {
  const [isFiltered, setFiltered] = useState(false);
  const flagged = items.filter(({ found, notes }) => notes.length > 0 || found.question.correct.length === 0);
  const isMixed = flagged.length > 0 && flagged.length < items.length;
  const [shown, more] = usePaged(isMixed && isFiltered ? flagged : items, PAGE);
  return (
    <>
      {isMixed && (
        <Tick
          isChip
          label={say.onlyFlagged({ count: flagged.length })}
          value={isFiltered}
          set={() => setFiltered(!isFiltered)}
        />
      )}
      <ol class="found" aria-label={say.questions}>
        {shown.map((item) => (
          <QuestionCard
            key={item.number + item.id}
            item={item}
            picture={pictures[item.question.picture ?? '']}
            onKey={(key) => onKey(item, key)}
          />
        ))}
      </ol>
      {more}
    </>
  );
}

function ReadAgain({ importing: { readText, text } }: { importing: Importing }) {
  return <Button class="primary" label={say.readAgain} onClick={() => readText(text)} />;
}

/** What went wrong or is in doubt, and the settings that may mend it. */
function HowRead({ importing, shown }: { importing: Importing; shown: Outcome }) {
  const { source, preview } = shown;
  const adjusting = { settings: (importing.pending ?? shown).settings, adjust: importing.adjust };
  const { encoding, separator } = shown.settings;
  const [details, need] = 'refusal' in preview ? [NOTHING, preview.need] : [preview, undefined];
  const columns = need?.setting === 'columns' ? need.columns : details.columns;
  const guess = need?.setting === 'separator' ? need.guess : separator;
  const isFlagged = (code: RegExp) =>
    [...details.remarks, ...details.doubts].some(({ message }) => code.test(message.code));
  return (
    <>
      {source.others ? <p class="finding doubt">{say.oneAtATime({ name: source.file.name })}</p> : null}
      {(need?.setting === 'encoding' || encoding || isFlagged(/controlCharacters/)) && (
        <EncodingPicker {...adjusting} />
      )}
      {guess !== undefined && <SeparatorForm guess={guess} adjust={adjusting.adjust} />}
      <Findings details={details} {...adjusting} />
      {columns && (
        <details
          open={
            details.found.length === 0 ||
            isFlagged(/column|whichKey/i) ||
            shown.settings.columns !== undefined
          }
        >
          <summary>{say.columns}</summary>
          <ColumnRoles columns={columns} {...adjusting} />
        </details>
      )}
      {source.pasted !== undefined && (
        <details>
          <summary>{say.changeText}</summary>
          <PasteBox importing={importing} />
          <ReadAgain importing={importing} />
        </details>
      )}
    </>
  );
}

interface PreviewProps {
  readonly importing: Importing;
  readonly shown: Outcome;
  readonly onSaved: (set: SetSummary) => void;
  readonly onPlay: (set: SetSummary) => void;
}

export function ImportPreview({ importing, shown, onSaved, onPlay }: PreviewProps) {
  const { source, preview } = shown;
  const read = 'refusal' in preview ? undefined : preview;
  const isPasted = source.pasted !== undefined;
  // Saving now would store the text as it was before the change.
  const isEdited = isPasted && importing.text !== source.pasted;
  const [keys, setKeys] = useState<ReadonlyMap<string, readonly string[]>>(new Map());
  const [ownTitle, setTitle] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  const [fault, setFault] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  useFileDrop(importing.readFile);
  useLayoutEffect(() => {
    if (!isPasted) setTitle(undefined);
    setFault(undefined);
    heading.current?.focus();
  }, [source]);

  const items = useMemo(() => itemsIn(read ?? NOTHING), [read]).map((item) =>
    withKey(item, keys.get(item.id)),
  );
  const questions = items.filter((item) => !item.fault).map(({ question }) => question);
  const givenTitle = read?.title === say.pastedName ? say.pastedTitle : (read?.title ?? '');
  const isBusy = isSaving || importing.pending !== undefined;

  async function save(then?: PreviewProps['onPlay']): Promise<void> {
    setSaving(true);
    try {
      const set = await importSet({ title: ownTitle?.trim() || givenTitle, questions }, read?.pictures ?? {});
      importing.close();
      if (isPasted) importing.setText('');
      onSaved(set);
      then?.(set);
    } catch (error) {
      setFault(reasonOf(error));
    }
    setSaving(false);
  }

  const cannotSave = isBusy || isEdited || questions.length === 0;
  return (
    <section class="library import" aria-label={say.heading} aria-busy={isBusy}>
      <div class="import-head">
        <h2 ref={heading} tabIndex={-1}>
          <PixelText text={say.heading} />
        </h2>
        <Button class="quiet" disabled={isSaving} label={say.cancel} onClick={importing.close} />
        {isEdited && <ReadAgain importing={importing} />}
        <Button disabled={cannotSave} label={say.save} onClick={() => save()} />
        <Button
          class={cannotSave ? '' : 'primary'}
          disabled={cannotSave}
          label={library.play}
          onClick={() => save(onPlay)}
        />
        <Fault text={fault} />
      </div>
      <div class="summary">
        <div role="status" class={read ? '' : 'finding refused'}>
          <strong>
            {'refusal' in preview
              ? worded(preview.refusal)
              : say.summary({ count: items.length, format: formats.names[preview.format] })}
          </strong>
          {questions.length < items.length ? (
            <p class="note">{say.keyless({ count: items.length - questions.length })}</p>
          ) : (
            read && <p class="aside">{say.notStored}</p>
          )}
        </div>
        {read && (
          <label>
            {editor.title}
            <input
              dir="auto"
              maxLength={QUIZ_LIMITS.titleLength}
              value={ownTitle ?? givenTitle}
              onInput={({ currentTarget }) => setTitle(currentTarget.value)}
            />
          </label>
        )}
      </div>
      <HowRead importing={importing} shown={shown} />
      <Questions
        items={items}
        pictures={read?.pictures ?? {}}
        onKey={({ id }, key) => setKeys(new Map(keys).set(id, key))}
      />
    </section>
  );
}
