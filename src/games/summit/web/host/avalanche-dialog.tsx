import type { DialogProps } from '../../../../classroom/web/host/live-game.ts';
import { Modal } from '../../../../classroom/web/host/parts.tsx';
import { GuardedButton } from '../../../../classroom/web/taps.tsx';
import * as say from '../../../../messages/compiled/summit-board.ts';
import { checkpointBelow, DANGER_CENTRES, within, zoneOf } from '../../rules/mountain.ts';
import type { Summit } from '../../rules/state.ts';

export function AvalancheDialog({ game, view: { options }, onClose }: DialogProps<Summit>) {
  const exposed = game.present.filter(({ tile }) => checkpointBelow(options, tile) < tile);
  function release(centre: number) {
    if (game.send({ type: 'avalanche', centre })) onClose();
  }
  return (
    <Modal title={say.avalancheTitle} onClose={onClose}>
      <p>{say.avalancheNote}</p>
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
              <b>{say.zone({ centre })}</b> {zone.from < zone.to && <small>{say.zoneTiles(zone)}</small>}{' '}
              <small>{say.exposed({ count })}</small>
            </GuardedButton>
          );
        })}
      </div>
    </Modal>
  );
}
