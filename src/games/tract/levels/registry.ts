import type { Level } from '../rules/level.ts';
import { inOrder } from './order.ts';
import { SHIPPED } from './shipped.ts';

/** In the order of play. A test holds each to the schema, so that a page need not fetch that. */
export const LEVELS: readonly Level[] = SHIPPED.map((file) => inOrder(file as Level));
