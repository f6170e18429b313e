import { useRef, useState } from 'preact/hooks';
import { useLifetime } from '../../../shell/web/parts.tsx';

/** Takes files that are dropped anywhere on the page, and tells whether one is being held over it. */
export function useFileDrop(onFile: (file: File, others: number) => unknown): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;
  useLifetime((signal) => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      const { files } = event.dataTransfer;
      if (event.type === 'drop' && files[0]) latest.current(files[0], files.length - 1);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, { signal });
  });
  return isOver;
}
