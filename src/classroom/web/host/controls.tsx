import * as say from '../../../messages/compiled/host.ts';
import { Button, useLifetime, useRedraw } from '../../../shell/web/parts.tsx';
import { GuardedButton } from '../taps.tsx';
import type { GameProps } from './live-game.ts';
import { Link } from './parts.tsx';
import { HOME, routeTo } from './routes.ts';
import { type GameDialog, useScreens } from './screens.ts';

export type DialogName = 'options' | 'class' | 'feed' | 'join' | 'end' | 'again' | GameDialog;

function FullScreen() {
  const redraw = useRedraw();
  useLifetime((signal) => document.addEventListener('fullscreenchange', () => redraw(), { signal }));
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <Button label={document.fullscreenElement ? say.leaveFullScreen : say.fullScreen} onClick={toggle} />
  );
}

export function Controls({
  game,
  view: { phase, isLocked, pace, poll },
  id,
  onOpen,
}: GameProps & { id: string; onOpen: (name: DialogName) => void }) {
  const { dialogs } = useScreens();
  const opener = (name: DialogName, label: string, isDisabled = false) => (
    <Button key={label} disabled={isDisabled} label={label} onClick={() => onOpen(name)} />
  );
  const isPaused = phase === 'paused';
  return (
    <section class="host-controls" aria-label={say.controls}>
      <Link class="quiet" href={HOME} label={say.library} />
      {(phase === 'climbing' || isPaused) && (
        <>
          <GuardedButton
            class={isPaused ? 'primary' : ''}
            onClick={() => game.send({ type: isPaused ? 'resume' : 'pause' })}
          >
            {isPaused ? say.resume : say.pause}
          </GuardedButton>
          {pace === 'race' && !poll && (
            <GuardedButton onClick={() => game.send({ type: 'discuss' })}>{say.discuss}</GuardedButton>
          )}
          {dialogs.map(
            (dialog) => dialog.isMove && pace !== 'together' && opener(dialog, dialog.label, isPaused),
          )}
        </>
      )}
      {phase === 'ended' ? (
        <>
          <Link class="primary" href={routeTo('report', id)} label={say.report} />
          {pace !== 'homework' && opener('again', say.playAgain)}
        </>
      ) : (
        <>
          {opener('options', say.optionsTitle)}
          {opener('class', say.classList)}
          <GuardedButton onClick={() => game.send({ type: 'lock', isLocked: !isLocked })}>
            {isLocked ? say.unlock : say.lock}
          </GuardedButton>
        </>
      )}
      <span class="gap" />
      {dialogs.map((dialog) => !dialog.isMove && opener(dialog, dialog.label))}
      <FullScreen />
      {phase !== 'ended' && opener('end', say.endGame)}
    </section>
  );
}
