import type { Level } from '../rules/level.ts';
import { findingText } from './findings.ts';
import { inOrder, loadData } from './load.ts';
import { SHIPPED } from './shipped.ts';

/** In the order of play. */
export const LEVELS: readonly Level[] = SHIPPED.map((file) => {
  const loaded = loadData(file);
  if (loaded.ok) return inOrder(loaded.level);
  throw new Error(loaded.errors.map((error) => findingText(file.id, error)).join('\n'));
});
