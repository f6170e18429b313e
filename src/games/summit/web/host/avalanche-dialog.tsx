import type { DialogProps } from '../../../../classroom/web/host/live-game.ts';
import { Modal } from '../../../../classroom/web/host/parts.tsx';
import { GuardedButton } from '../../../../classroom/web/taps.tsx';
import { counted } from '../../../../core/text.ts';
import { checkpointBelow, DANGER_CENTRES, within, zoneOf } from '../../rules/mountain.ts';
import { rangeText } from './sentences.ts';

export function AvalancheDialog({ game, view: { options }, onClose }: DialogProps) {
  const exposed = game.present.filter(({ tile }) => checkpointBelow(options, tile) < tile);
  function release(centre: number) {
    if (game.send({ type: 'avalanche', centre })) onClose();
  }
  return (
    <Modal title="Set off an avalanche" onClose={onClose}>
      <p>Pick a zone. Everyone on it is swept down to their last checkpoint, unless they use a shield.</p>
      <div class="zones">
        {DANGER_CENTRES.map((centre) => {
          const zone = zoneOf(centre, options.weather);
          const count = exposed.filter(({ tile }) => within(zone, tile)).length;
          return (
            <GuardedButton
              key={centre}
              class={count > 0 ? 'occupied' : ''}
              disabled={count === 0}
              onClick={() => release(centre)}
            >
              <b>Zone {centre}</b> {zone.from < zone.to && <small>tiles {rangeText(zone)}</small>}{' '}
              <small>{count > 0 ? counted(count, 'climber') : 'nobody'}</small>
            </GuardedButton>
          );
        })}
      </div>
    </Modal>
  );
}
