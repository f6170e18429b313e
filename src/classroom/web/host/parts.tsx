import { type ComponentChildren, createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import { coatOf } from '../../../games/summit/web/host/scene/palette.ts';
import { figureOf } from '../../../games/summit/web/host/scene/sprites.ts';
import { contextOf } from '../../../platform/browser/pen.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { GuardedButton } from '../taps.tsx';

export const reasonOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : 'The server cannot be reached: check that it is still running.';

/** Loads once, and again at each `reload` or return to the tab. What was loaded stays until there is something newer. */
export function useLoaded<Value>(load: () => Promise<Value>) {
  const [state, setState] = useState<{ value?: Value; fault?: string }>({});
  const reload = () =>
    void load().then(
      (value) => setState({ value }),
      (error) => setState((before) => ({ ...before, fault: reasonOf(error) })),
    );
  useLifetime((signal) => {
    reload();
    document.addEventListener('visibilitychange', () => document.hidden || reload(), { signal });
  });
  return { ...state, reload };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Summit`;
  }, [title]);
}

export function Fault({ text, retry }: { text: string | undefined; retry?: () => void }) {
  if (!text) return null;
  return (
    <div class="host-fault" role="alert">
      <p>{text}</p>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

/** Banners that an open dialog repeats, since it hides the page's own. */
export const Notices = createContext<ComponentChildren>(null);

interface ModalProps {
  readonly title: string;
  readonly isWide?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** The browser's own dialog, which holds the focus, closes on Esc and gives the focus back. */
export function Modal({ title, isWide, onClose, children }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={`host-modal ${isWide ? 'wide' : ''}`} aria-label={title} onClose={onClose}>
      <div class="modal-head">
        <h2>
          <PixelText text={title} />
        </h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      {useContext(Notices)}
      <div class="modal-body">{children}</div>
    </dialog>
  );
}

interface ConfirmProps extends ModalProps {
  readonly action: string;
  readonly onConfirm: () => void;
}

export function Confirm({ action, onConfirm, children, ...modal }: ConfirmProps) {
  function confirm() {
    onConfirm();
    modal.onClose();
  }
  return (
    <Modal {...modal}>
      <p>{children}</p>
      <div class="actions">
        <GuardedButton class="grave" onClick={confirm}>
          {action}
        </GuardedButton>
        <button type="button" onClick={modal.onClose}>
          Cancel
        </button>
      </div>
    </Modal>
  );
}

/** One of the mountain's pictures, beside words that say the same. */
export function Icon({ art }: { art: HTMLCanvasElement }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    Object.assign(canvas.current, { width: art.width, height: art.height });
    contextOf(canvas.current).drawImage(art, 0, 0);
  }, [art]);
  return (
    <span class="host-icon" aria-hidden="true">
      <canvas ref={canvas} />
    </span>
  );
}

export function Avatar({ id, team, cheers }: { id: number; team: number | null; cheers?: boolean }) {
  const { steps, cheering } = figureOf(coatOf({ id, team }), id);
  return <Icon art={(!cheers && steps[0]) || cheering} />;
}

export function Search({ label, onSearch }: { label: string; onSearch: (words: string) => void }) {
  return (
    <label class="host-search">
      {label}
      <input
        type="search"
        autofocus
        onInput={(event) => onSearch(event.currentTarget.value.trim().toLowerCase())}
      />
    </label>
  );
}

/** The first of a long list, and the button that shows more of it. */
export function usePaged<Item>(items: readonly Item[], page: number) {
  const [count, setCount] = useState(page);
  const more = items.length > count && (
    <button type="button" onClick={() => setCount(count + page)}>
      Show more ({items.length - count} left)
    </button>
  );
  return [items.slice(0, count), more] as const;
}
