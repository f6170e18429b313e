import type { ClientMessage, ServerMessage } from './rules/protocol.ts';

export type LinkStatus =
  | { readonly state: 'open' | 'reconnecting' }
  /** `reason` is one sentence for the player. */
  | { readonly state: 'closed'; readonly reason: string };

export interface LinkListener {
  message(message: ServerMessage): void;
  /** A link begins open. */
  status(status: LinkStatus): void;
}

/** A seat at a table, on a server or in this process. */
export interface MatchLink {
  /** Called once. Messages that came before it are delivered first, in order. */
  listen(listener: LinkListener): void;
  /** Dropped unless the link is open. */
  send(message: ClientMessage): void;
  /** Gives up the seat for good, which in a match is to resign. The listener hears nothing more. */
  close(): void;
  /** Only a match with no server can be paused. Its time stands still meanwhile. */
  readonly clock?: {
    /** How fast it runs, as a percentage of real time. */
    readonly pace: number;
    now(): number;
    setPaused(isPaused: boolean): void;
  };
}
