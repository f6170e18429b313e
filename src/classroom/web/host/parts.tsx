import { type ComponentChildren, type ComponentProps, createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import * as say from '../../../messages/compiled/host.ts';
import { Button, useLifetime } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { GuardedButton } from '../taps.tsx';
import { useScreens } from './screens.ts';

export const reasonOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : say.serverAway;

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

/** Runs one request at a time, so that a doubled click makes nothing twice, and keeps why the last one failed. */
export function useWork() {
  const [fault, setFault] = useState<string>();
  const isBusy = useRef(false);
  function run(work: () => Promise<unknown>): void {
    if (isBusy.current) return;
    isBusy.current = true;
    setFault(undefined);
    void work()
      .catch((error) => setFault(reasonOf(error)))
      .finally(() => (isBusy.current = false));
  }
  return { fault, run };
}

export function useTitle(title: string): void {
  const game = useScreens().title;
  useEffect(() => {
    document.title = `${title} · ${game}`;
  }, [title]);
}

/** One of the home page's lists. */
export function Panel({ heading, children }: { heading: string; children: ComponentChildren }) {
  return (
    <section aria-label={heading}>
      <h2>
        <PixelText text={heading} />
      </h2>
      {children}
    </section>
  );
}

export function Fault({ text, retry }: { text: string | undefined; retry?: () => void }) {
  if (!text) return null;
  return (
    <div class="host-fault" role="alert">
      <p>{text}</p>
      {retry && <Button label={say.tryAgain} onClick={retry} />}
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
        <Button label={say.close} onClick={() => dialog.current?.close()} />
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
        <Button label={say.cancel} onClick={modal.onClose} />
      </div>
    </Modal>
  );
}

/** A text field, unless its `type` says otherwise, after its label. */
export function Input({ label, ...rest }: ComponentProps<'input'> & { label: string }) {
  return (
    <label class="host-search">
      {label}
      <input {...rest} />
    </label>
  );
}

/** A link that looks like a button. */
export function Link({ label, class: kind = '', ...rest }: ComponentProps<'a'> & { label: string }) {
  return (
    <a class={`button ${kind}`} {...rest}>
      {label}
    </a>
  );
}

export function Search({ label, onSearch }: { label: string; onSearch: (words: string) => void }) {
  return (
    <Input
      label={label}
      type="search"
      autofocus
      onInput={(event) => onSearch(event.currentTarget.value.trim().toLowerCase())}
    />
  );
}

/** The first of a long list, and the button that shows more of it. */
export function usePaged<Item>(items: readonly Item[], page: number) {
  const [count, setCount] = useState(page);
  const more = items.length > count && (
    <Button label={say.showMore({ count: items.length - count })} onClick={() => setCount(count + page)} />
  );
  return [items.slice(0, count), more] as const;
}
