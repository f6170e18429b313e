import * as say from '../../../../messages/compiled/preview.ts';
import { worded } from '../../../../messages/format.ts';
import { Button, useLifetime } from '../../../../shell/web/parts.tsx';
import { FileButton } from '../file-button.tsx';
import { useFileDrop } from '../file-drop.ts';
import type { Importing } from './use-import.ts';

const BOX = 'pasted-questions';

export function PasteBox({ importing: { text, setText } }: { importing: Importing }) {
  return (
    <textarea
      name={BOX}
      dir="auto"
      rows={text ? 6 : 1}
      aria-label={say.pasteHere}
      placeholder={say.pasteHere}
      value={text}
      onInput={({ currentTarget }) => setText(currentTarget.value)}
    />
  );
}

/** Takes a file or a text, dropped or pasted anywhere on the page. */
export function WayIn({ importing, onWrite }: { importing: Importing; onWrite: () => void }) {
  const { pending, stuck, text, setText, readFile, readText } = importing;
  const isOver = useFileDrop(readFile);

  function onPaste(event: ClipboardEvent): void {
    const { target, clipboardData } = event;
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (
      !clipboardData ||
      (isField && (target.name !== BOX || target.value)) ||
      document.querySelector('dialog[open]')
    )
      return;
    const pasted = clipboardData.getData('text/plain');
    const [file] = clipboardData.files;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells beside their text, and a file manager a file's name beside the file.
    if (file && (!pasted.trim() || pasted.trim().endsWith(file.name))) void readFile(file);
    else if (pasted.trim()) {
      setText(pasted);
      void readText(pasted);
    }
  }
  useLifetime((signal) => addEventListener('paste', onPaste, { signal }));

  return (
    <div>
      <div class={`drop-zone ${isOver ? 'over' : ''}`}>
        <div>
          <strong>{say.invite}</strong>
          <p class="aside">{say.sources}</p>
        </div>
        <PasteBox importing={importing} />
        {text.trim() && <Button class="primary" label={say.showPreview} onClick={() => readText(text)} />}
        <FileButton label={say.chooseFile} disabled={false} onFile={readFile} />
        <Button label={say.writeSet} onClick={onWrite} />
      </div>
      <div role="status">
        {pending && <p class="finding">{say.reading({ name: pending.source.file.name })}</p>}
        {!pending && stuck && 'refusal' in stuck.preview && (
          <p class="finding refused">{worded(stuck.preview.refusal)}</p>
        )}
      </div>
    </div>
  );
}
