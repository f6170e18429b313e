import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/host.ts';
import { NoAnswer, PassingRefusal, posting } from '../../../platform/http/client.ts';
import { Form } from '../../../shell/web/fields.tsx';
import { Button, Dialog, useLifetime } from '../../../shell/web/parts.tsx';
import { takeFromAddress } from '../kept.ts';
import { hostJson } from './api.ts';
import { useScreens } from './screens.ts';

const isServerAway = (error: Error) =>
  error instanceof NoAnswer ? error.failure !== 'foreign' : error instanceof PassingRefusal;

/** Shows `children` once this browser holds the host's cookie, and asks for the key until then. */
export function HostGate({ children }: { children: ComponentChildren }) {
  const { title } = useScreens();
  const [state, setState] = useState<'checking' | 'open' | { reason: string }>('checking');

  function enter(key: string | undefined): void {
    hostJson('session', key === undefined ? undefined : posting({ key })).then(
      () => setState('open'),
      (error: Error) =>
        setState(isServerAway(error) && key === undefined ? 'open' : { reason: error.message }),
    );
  }

  useLifetime((signal) => {
    enter(takeFromAddress('key'));
    addEventListener('hashchange', () => location.hash.startsWith('#key=') && enter(takeFromAddress('key')), {
      signal,
    });
  });
  if (state === 'checking') return null;
  if (state === 'open') return <>{children}</>;

  return (
    <main>
      <h1 class="unseen">{say.hostGame({ title })}</h1>
      <Dialog title={say.hostKey}>
        <p role="alert">{state.reason}</p>
        <Form class="actions" onSend={(field) => enter(field('key'))}>
          <input
            name="key"
            type="password"
            aria-label={say.hostKey}
            autocomplete="current-password"
            required
          />
          <Button type="submit" class="primary" label={say.open} />
        </Form>
      </Dialog>
    </main>
  );
}
