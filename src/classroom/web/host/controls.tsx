import { useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
import { GuardedButton } from '../taps.tsx';
import type { GameProps } from './live-game.ts';
import { HOME, routeTo } from './routes.ts';

export type DialogName = 'options' | 'class' | 'avalanche' | 'sound' | 'feed' | 'join' | 'end';

function FullScreen() {
  const redraw = useRedraw();
  useLifetime((signal) => document.addEventListener('fullscreenchange', () => redraw(), { signal }));
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <button type="button" onClick={toggle}>
      {document.fullscreenElement ? 'Leave full screen' : 'Full screen'}
    </button>
  );
}

export function Controls({
  game,
  view: { phase, isLocked },
  id,
  onOpen,
}: GameProps & { id: string; onOpen: (name: DialogName) => void }) {
  const opener = (name: DialogName, label: string, isDisabled = false) => (
    <button type="button" disabled={isDisabled} onClick={() => onOpen(name)}>
      {label}
    </button>
  );
  const isPaused = phase === 'paused';
  return (
    <section class="host-controls" aria-label="Class controls">
      <a class="button quiet" href={HOME}>
        Library
      </a>
      {(phase === 'climbing' || isPaused) && (
        <>
          <GuardedButton
            class={isPaused ? 'primary' : ''}
            onClick={() => game.send({ type: isPaused ? 'resume' : 'pause' })}
          >
            {isPaused ? 'Resume' : 'Pause'}
          </GuardedButton>
          {opener('avalanche', 'Avalanche', isPaused)}
        </>
      )}
      {phase === 'ended' ? (
        <a class="button primary" href={routeTo('report', id)}>
          Report
        </a>
      ) : (
        <>
          {opener('options', 'Options')}
          {opener('class', 'Class list')}
          <GuardedButton onClick={() => game.send({ type: 'lock', isLocked: !isLocked })}>
            {isLocked ? 'Unlock' : 'Lock'}
          </GuardedButton>
        </>
      )}
      <span class="gap" />
      {opener('sound', 'Sound')}
      <FullScreen />
      {phase !== 'ended' && opener('end', 'End game')}
    </section>
  );
}
