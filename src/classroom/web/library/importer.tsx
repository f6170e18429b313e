import { useState } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import {
  type Findings,
  FORMAT_NAMES,
  type ImportOutcome,
  type SetSummary,
} from '../../../questions/findings.ts';
import { reasonOf, usePaged } from '../host/parts.tsx';
import { importFile } from './api.ts';
import { FileButton } from './file-button.tsx';
import { useFileDrop } from './file-drop.ts';

function FindingList({ findings: { skipped, warnings } }: { findings: Findings }) {
  const [shown, more] = usePaged(
    [...warnings, ...skipped.map(({ row, reason }) => `Skipped row ${row}: ${reason}.`)],
    8,
  );
  return (
    <>
      <ul>
        {shown.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {more}
    </>
  );
}

function SeparatorForm({ guess, onGiven }: { guess: string; onGiven: (separator: string) => void }) {
  const [separator, setSeparator] = useState(guess);
  function submit(event: Event): void {
    event.preventDefault();
    onGiven(separator);
  }
  return (
    <form class="extras" onSubmit={submit}>
      <label>
        Separator
        <input
          required
          value={separator}
          onInput={({ currentTarget }) => setSeparator(currentTarget.value)}
        />
      </label>
      <button type="submit">Read as cards</button>
    </form>
  );
}

function headline(outcome: ImportOutcome): string {
  if ('refusal' in outcome) return outcome.refusal;
  const { format, skipped } = outcome.findings;
  const losses = skipped.length > 0 ? `, and skipped ${counted(skipped.length, 'row')}` : '';
  return `Read ${counted(outcome.set.count, 'question')} from ${FORMAT_NAMES[format]}${losses}.`;
}

export function Importer({
  onImported,
  onWrite,
}: {
  onImported: (set: SetSummary) => void;
  onWrite: () => void;
}) {
  const [job, setJob] = useState<{ file: File; others: number; outcome?: ImportOutcome }>();
  const isBusy = job !== undefined && !job.outcome;

  async function read(file: File, others = 0, separator?: string): Promise<void> {
    if (isBusy) return;
    setJob({ file, others });
    const outcome = await importFile(file, separator).catch(
      (error): ImportOutcome => ({ refusal: reasonOf(error) }),
    );
    setJob({ file, others, outcome });
    if ('set' in outcome) onImported(outcome.set);
  }

  const isOver = useFileDrop(read);
  const outcome = job?.outcome;
  return (
    <div>
      <div class={`drop-zone ${isOver ? 'over' : ''}`}>
        <div class="grow">
          <strong>Drop a file of questions here</strong>
          <p class="aside">Kahoot, Blooket, Gimkit, Quizizz, Quizlet, Moodle or your own sheet</p>
        </div>
        <FileButton label="Choose a file" disabled={isBusy} onFile={read} />
        <button type="button" onClick={onWrite}>
          Write a set
        </button>
      </div>
      <div role="status">
        {job && (
          <div class={`findings ${outcome && 'refusal' in outcome ? 'refused' : ''}`}>
            <strong>{outcome ? headline(outcome) : `Reading ${job.file.name}…`}</strong>
            {job.others > 0 && <p>Only {job.file.name} was taken: drop one file at a time.</p>}
            {outcome?.findings && <FindingList findings={outcome.findings} />}
            {outcome && 'separatorGuess' in outcome && (
              <SeparatorForm
                guess={outcome.separatorGuess ?? ''}
                onGiven={(separator) => read(job.file, 0, separator)}
              />
            )}
          </div>
        )}
      </div>
    </div>
  );
}
