import type { ComponentChildren } from 'preact';
import * as say from '../../../messages/compiled/host.ts';
import * as report from '../../../messages/compiled/report.ts';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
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
          <a class="button quiet" href={HOME}>
            {say.library}
          </a>
          {title !== undefined && (
            <>
              {actions}
              <button type="button" class={isHandout ? 'primary' : ''} onClick={() => print()}>
                {report.print}
              </button>
            </>
          )}
        </div>
      </div>
      {children}
    </main>
  );
}
