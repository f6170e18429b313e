import { type SeatOptions, takeSeat } from '../../platform/rooms/client.ts';
import type { LinkListener, MatchLink } from './link.ts';
import { GAME_ID } from './rules/identity.ts';
import type { ServerMessage } from './rules/protocol.ts';

/** A seat on a server, from Node or a browser. It comes back by itself when the connection is lost. */
export async function connectOnline(options: SeatOptions): Promise<MatchLink> {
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

  const seat = await takeSeat(GAME_ID, options, {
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
