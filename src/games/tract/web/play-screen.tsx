import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import type { Host } from '../../../shell/host.ts';
import { loadProfileStore } from '../../../shell/web/open-host.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { type Exit, Tools, TouchPad } from '../../../shell/web/play-frame.tsx';
import { TITLE } from '../rules/identity.ts';
import type { Move } from './controls.ts';
import { Hud } from './hud/hud.tsx';
import { useLive } from './hud/parts.tsx';
import { type CardProps, PauseCard, StartCard, TroubleCard } from './menus/cards.tsx';
import { ResultCard } from './menus/result.tsx';
import type { Order } from './order.ts';
import { runPicture } from './picture.ts';
import { Sitting } from './sitting.ts';

const PADS: readonly (readonly [label: string, Move])[] = [
  ['Brake', 'brake'],
  ['Boost', 'boost'],
  ['Roll', 'roll'],
  ['Fire', 'fire'],
];

const PICTURE_LOST =
  'The browser has taken back its graphics for a moment. The flight is paused until they return.';

function Card({ sitting, exit }: CardProps) {
  const { phase, outcome } = sitting.flight;
  if (outcome) return sitting.showsResult ? <ResultCard {...{ sitting, exit, outcome }} /> : null;
  if (sitting.isPictureLost) return <TroubleCard title="Picture lost" text={PICTURE_LOST} exit={exit} />;
  if (phase === 'ready') return <StartCard sitting={sitting} exit={exit} />;
  return phase === 'paused' ? <PauseCard sitting={sitting} exit={exit} /> : null;
}

/** One canvas serves every retry and every next level. */
export function PlayScreen({ host, first, exit }: { host: Host; first: Order; exit: Exit }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const sitting = useMemo(() => new Sitting(host, first), []);
  const [obstacle, setObstacle] = useState<string>();

  useLifetime((signal) => {
    if (!canvas.current || !overlay.current) return;
    try {
      runPicture(canvas.current, overlay.current, sitting, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return setObstacle(error.message);
    }
    if (first.pilot === 'autopilot') sitting.fly();
    // Fetched now, in case the connection does not last as long as the flight.
    void Promise.allSettled([loadProfileStore()]);
    // Booking the flight draws the page, which must first finish removing this screen.
    signal.addEventListener('abort', () => queueMicrotask(() => sitting.quit()));
  });

  const { phase, device, dealt } = useLive(() => ({
    phase: sitting.flight.phase,
    device: sitting.hands.device,
    dealt: sitting.dealt,
    cards: [sitting.showsResult, sitting.isPictureLost, sitting.ending?.news?.length],
  }));
  const isFlying = phase === 'flying';
  useLayoutEffect(() => {
    // A button that kept the focus would answer to Enter in mid-flight.
    if (isFlying) (document.activeElement as HTMLElement | null)?.blur();
  }, [isFlying]);

  return (
    <main class={`play tract ${phase} by-${device}`}>
      <h1 class="unseen">{TITLE}</h1>
      <canvas ref={canvas} role="img" aria-label="The ship in the tract" />
      <div ref={overlay} class="tract-overlay" />
      {phase !== 'ready' && !sitting.showsResult && <Hud key={dealt} sitting={sitting} />}
      {isFlying && first.pilot !== 'player' && (
        <p class="tract-pilot">{first.pilot === 'autopilot' ? 'Autopilot' : 'Replay'}</p>
      )}
      {sitting.isSteered && (
        <div class="tract-pads">
          {PADS.map(([label, move]) => (
            <TouchPad
              key={move}
              label={label}
              press={() => sitting.press(move)}
              release={() => sitting.release(move)}
            />
          ))}
        </div>
      )}
      <Tools host={host} exit={exit} pause={isFlying ? () => sitting.pause() : undefined} />
      {obstacle ? (
        <TroubleCard title="No picture" text={obstacle} exit={exit} />
      ) : (
        <Card {...{ sitting, exit }} />
      )}
    </main>
  );
}
