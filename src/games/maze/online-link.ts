import { Refusal } from '../../core/refusal.ts';
import * as rooms from '../../messages/compiled/codes/rooms.ts';
import type { Coded } from '../../messages/format.ts';
import { type SeatOptions, takeSeat } from '../../platform/rooms/client.ts';
import type { RoomSocket, SocketEvents } from '../../platform/rooms/socket.ts';
import type { LinkListener, MatchLink } from './link.ts';
import { GAME_ID, SPRINT_ID } from './rules/identity.ts';
import { CLASSIC, SPRINT, type Variant } from './rules/locked.ts';
import type { ServerMessage } from './rules/protocol.ts';

const refusedAs = (error: unknown, { code }: Coded) => error instanceof Refusal && error.coded?.code === code;

/** A code may be a room's of the other kind. A server that has no Sprint must still say that it knows no such code. */
function findSeat(options: SeatOptions, variant: Variant, events: SocketEvents): Promise<RoomSocket> {
  const [asked, other] = variant === SPRINT ? [SPRINT_ID, GAME_ID] : [GAME_ID, SPRINT_ID];
  return takeSeat(asked, options, events).catch((first: unknown) => {
    if (!refusedAs(first, rooms.noSuchRoom({ code: '' }))) throw first;
    return takeSeat(other, options, events).catch((second: unknown) => {
      throw refusedAs(second, rooms.full({ code: '' })) ? second : first;
    });
  });
}

/** A seat on a server, from Node or a browser. It comes back by itself when the connection is lost. */
export async function connectOnline(options: SeatOptions, variant = CLASSIC): Promise<MatchLink> {
  const unheard: ((listener: LinkListener) => void)[] = [];
  let listener: LinkListener | undefined;
  let connections = 0;

  function tell(news: (listener: LinkListener) => void): void {
    unheard.push(news);
    deliver();
  }

  function deliver(): void {
    while (listener && unheard.length > 0) unheard.shift()?.(listener);
  }

  const seat = await findSeat(options, variant, {
    onMessage(message, isFirst) {
      if (isFirst && connections++ > 0) tell((to) => to.status({ state: 'open' }));
      tell((to) => to.message(message as ServerMessage));
    },
    onLost: () => tell((to) => to.status({ state: 'reconnecting' })),
    onClosed: ({ message: reason }) => tell((to) => to.status({ state: 'closed', reason })),
  });

  return {
    listen(newListener) {
      listener = newListener;
      deliver();
    },
    send: seat.send,
    close() {
      listener = undefined;
      seat.leave();
    },
  };
}
