// A file or a pasted text on its way in: it is read again whenever the teacher changes how.

import { useRef, useState } from 'preact/hooks';
import { TABLE as IMPORT } from '../../../../messages/compiled/codes/import.ts';
import { TABLE as QUESTION } from '../../../../messages/compiled/codes/question.ts';
import { TABLE as READERS } from '../../../../messages/compiled/codes/readers.ts';
import { TABLE as SHEET } from '../../../../messages/compiled/codes/sheet.ts';
import * as say from '../../../../messages/compiled/preview.ts';
import { expectCodes } from '../../../../messages/format.ts';
import type { Preview, Settings } from '../../../../questions/findings.ts';
import { reasonOf } from '../../host/parts.tsx';
import { previewFile } from '../api.ts';

expectCodes(IMPORT, QUESTION, READERS, SHEET);

interface Source {
  readonly file: File;
  /** The text, if it was not a file. */
  readonly pasted?: string;
  /** How many more files were dropped with it. */
  readonly others?: number;
}

export interface Outcome {
  readonly source: Source;
  readonly settings: Settings;
  readonly preview: Preview;
}

export type Importing = ReturnType<typeof useImport>;

export function useImport() {
  const [outcome, setOutcome] = useState<Outcome>();
  const [pending, setPending] = useState<Omit<Outcome, 'preview'>>();
  const [text, setText] = useState('');
  const latest = useRef<object>(null);

  async function read(source: Source, settings: Settings = {}): Promise<void> {
    const request = { source, settings };
    latest.current = request;
    setPending(request);
    const preview = await previewFile(source.file, settings).catch((error) => ({ refusal: reasonOf(error) }));
    if (latest.current !== request) return;
    setOutcome({ ...request, preview });
    setPending(undefined);
  }

  // A refusal that no setting can mend is said beside the way in.
  const isStuck =
    outcome &&
    'refusal' in outcome.preview &&
    !outcome.preview.need &&
    Object.keys(outcome.settings).length === 0;
  const current = pending ?? outcome;
  return {
    pending,
    shown: isStuck ? undefined : outcome,
    stuck: isStuck ? outcome : undefined,
    text,
    setText,
    readFile: (file: File, others = 0) => read({ file, others }),
    readText: (content: string) => read({ file: new File([content], say.pastedName), pasted: content }),
    adjust: (change: Settings) => current && read(current.source, { ...current.settings, ...change }),
    close(): void {
      latest.current = null;
      setOutcome(undefined);
      setPending(undefined);
    },
  };
}
