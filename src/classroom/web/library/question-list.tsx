import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/editor.ts';
import { Button } from '../../../shell/web/parts.tsx';
import { RichText } from '../rich-text.tsx';
import { type Form, faultInForm } from './form.ts';

const PAGE = 50;

interface QuestionListProps {
  readonly forms: readonly Form[];
  readonly current: number;
  readonly onPick: (index: number) => void;
}

/** One page at a time, so that typing stays quick in the largest set. */
export function QuestionList({ forms, current, onPick }: QuestionListProps) {
  const [words, setWords] = useState('');
  const list = useRef<HTMLOListElement>(null);
  const sought = words.trim().toLowerCase();
  const found = forms.flatMap((form, index) =>
    !sought || form.text.toLowerCase().includes(sought) ? { form, index } : [],
  );
  const place = Math.max(
    0,
    found.findIndex(({ index }) => index === current),
  );
  const start = place - (place % PAGE);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!row || !list.current) return;
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = Math.min(
      row.offsetTop,
      Math.max(scrollTop, row.offsetTop + row.offsetHeight - clientHeight),
    );
  }, [current]);
  const turn = (label: string, target: number | undefined) => (
    <Button
      class="quiet"
      data-repeats
      disabled={target === undefined}
      label={label}
      onClick={() => onPick(target ?? current)}
    />
  );
  return (
    <>
      <input
        type="search"
        aria-label={say.find}
        placeholder={say.find}
        onInput={({ currentTarget }) => setWords(currentTarget.value)}
      />
      {found.length === 0 && <p class="aside">{say.noneFound}</p>}
      <ol ref={list}>
        {found.slice(start, start + PAGE).map(({ form, index }) => (
          <li key={index}>
            <button type="button" aria-current={index === current} onClick={() => onPick(index)}>
              <b>{index + 1}</b>
              <RichText text={form.text || say.newQuestion} />
              {index !== current && faultInForm(form) && <em>{say.unfinished}</em>}
            </button>
          </li>
        ))}
      </ol>
      {found.length > PAGE && (
        <div class="pages">
          {turn(say.earlier, found[start - PAGE]?.index)}
          {say.page({ page: start / PAGE + 1, pages: Math.ceil(found.length / PAGE) })}
          {turn(say.later, found[start + PAGE]?.index)}
        </div>
      )}
    </>
  );
}
