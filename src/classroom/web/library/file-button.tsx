import { useRef } from 'preact/hooks';
import { Button } from '../../../shell/web/parts.tsx';

interface FileButtonProps {
  readonly label: string;
  readonly accept?: string;
  readonly disabled: boolean;
  readonly onFile: (file: File) => void;
}

export function FileButton({ label, accept, disabled, onFile }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // Or the same file, once put right, could not be chosen again.
    currentTarget.value = '';
  }
  return (
    <>
      <Button disabled={disabled} label={label} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden accept={accept} onChange={chosen} />
    </>
  );
}
