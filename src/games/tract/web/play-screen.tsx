import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import { skills } from '../../../messages/compiled/tract.ts';
import * as say from '../../../messages/compiled/tract-cards.ts';
import type { Host } from '../../../shell/host.ts';
import type { CardAction } from '../../../shell/web/cards.tsx';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { PlayFrame, Tools, TouchPad } from '../../../shell/web/play-frame.tsx';
import { useSession } from '../../../shell/web/use-session.ts';
import { TITLE } from '../rules/identity.ts';
import { Cockpit } from './cockpit.ts';
import { TRACT_CONTROLS } from './controls.ts';
import type { FlightPlan } from './flight-plan.ts';
import { Hud } from './hud/hud.tsx';
import { useLive } from './hud/parts.tsx';
import { keysAndButtons } from './input/keys-and-pads.ts';
import { FlightCards } from './menus/cards.tsx';
import { runPicture } from './picture.ts';

const PADS = ['brake', 'boost', 'roll', 'fire'] as const;

interface PlayProps {
  readonly host: Host;
  readonly first: FlightPlan;
  readonly exit: CardAction;
  /** On the start card, in place of `exit`. */
  readonly links?: VNode;
}

/** One canvas serves every retry and every next level. */
export function PlayScreen({ host, first, exit, links }: PlayProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const cockpit = useMemo(() => new Cockpit(host, first), []);
  const [obstacle, setObstacle] = useState<string>();
  const { flight } = cockpit;

  useSession(flight, TRACT_CONTROLS, keysAndButtons(cockpit), async () =>
    (await import('./music.ts')).themeOf(flight.state),
  );
  useLifetime((signal) => {
    if (!canvas.current || !overlay.current) return;
    try {
      runPicture(canvas.current, overlay.current, cockpit, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return setObstacle(error.message);
    }
    if (first.pilot === 'autopilot') flight.play();
  });
  const [device] = useLive(() => [cockpit.hands.device, cockpit.isPictureLost]);

  return (
    <PlayFrame title={TITLE} name={`tract ${flight.phase} by-${device}`}>
      <canvas ref={canvas} role="img" aria-label={say.canvas} />
      <div ref={overlay} class="tract-overlay" />
      {flight.phase !== 'ready' && !flight.showsResult && <Hud key={cockpit.dealt} cockpit={cockpit} />}
      {flight.isInMotion && flight.plan.pilot !== 'player' && (
        <p class="tract-pilot">{first.pilot === 'autopilot' ? say.autopilot : say.replay}</p>
      )}
      {flight.isSteered && (
        <div class="tract-pads">
          {PADS.map((move) => (
            <TouchPad
              key={move}
              name={move}
              label={skills[move]}
              press={() => cockpit.press(move)}
              release={() => cockpit.release(move)}
            />
          ))}
        </div>
      )}
      <Tools host={host} exit={exit} session={flight} />
      <FlightCards key={flight.phase} {...{ cockpit, exit, obstacle, links }} />
    </PlayFrame>
  );
}
