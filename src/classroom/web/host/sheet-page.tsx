import type { ComponentChildren } from 'preact';
import * as say from '../../../messages/compiled/host.ts';
import * as report from '../../../messages/compiled/report.ts';
import { Button } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { Link } from './parts.tsx';
import { HOME } from './routes.ts';
import './report.css';

interface SheetPageProps {
  readonly heading: string;
  readonly title: string | undefined;
  /** Only its content is printed, without the heading. */
  readonly isHandout?: boolean;
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A page of the teacher's that can be printed. */
export function SheetPage({ heading, title, isHandout, actions, children }: SheetPageProps) {
  return (
    <main class={isHandout ? 'host host-report handout' : 'host host-report'}>
      <div class="host-row">
        <h1 class="grow">
          <PixelText text={heading} /> <bdi>{title}</bdi>
        </h1>
        <div class="actions">
          <Link class="quiet" href={HOME} label={say.library} />
          {title !== undefined && (
            <>
              {actions}
              <Button class={isHandout ? 'primary' : ''} label={report.print} onClick={() => print()} />
            </>
          )}
        </div>
      </div>
      {children}
    </main>
  );
}
