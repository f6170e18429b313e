import { watchGame } from '../links.ts';
import type { BoardLink, BoardListener } from '../protocol.ts';
import { ARCADE } from './host-api.ts';

export const connectBoard = (code: string, listener: BoardListener): BoardLink =>
  watchGame(ARCADE, code, listener);
