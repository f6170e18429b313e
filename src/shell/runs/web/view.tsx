import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { reasonIn } from '../../../core/refusal.ts';
import { type GestureListener, listenToGestures } from '../../../platform/browser/gestures.ts';
import type { Host } from '../../host.ts';
import { Card, TO_BOARD } from '../../web/cards.tsx';
import { Canvas, type Painter } from '../../web/play-frame.tsx';
import type { ViewSource, WebRunGame } from './game.ts';

export interface ViewProps {
  readonly kind: WebRunGame;
  readonly host: Host;
  readonly source: { current: ViewSource | null };
}

/** The canvas, drawn on every frame, with `children` over it. */
export function View({ kind, host, source, children }: ViewProps & { children: ComponentChildren }) {
  const [fault, setFault] = useState<string>();
  function begin(canvas: HTMLCanvasElement, signal: AbortSignal): Painter {
    const gestures: GestureListener = {
      tap: () => source.current?.tap?.(),
      swipe: (direction) => source.current?.swipe?.(direction),
      lift: (direction) => source.current?.lift?.(direction),
    };
    try {
      const painter = kind.paint(canvas, host, () => source.current, signal);
      listenToGestures(canvas, gestures, signal);
      return painter;
    } catch (error) {
      setFault(reasonIn(error));
      return { paint() {} };
    }
  }
  return (
    <div class="view">
      <Canvas label={kind.canvasLabel} begin={begin} />
      {fault ? (
        <Card title={kind.poster.challenge.title} actions={[TO_BOARD]}>
          <p role="alert">{fault}</p>
        </Card>
      ) : (
        children
      )}
    </div>
  );
}
