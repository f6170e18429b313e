// The best match against each bot, for watching from the board. The player is always in the first seat.
import type { Tier } from '../../core/tiers.ts';
import type { Shelf } from '../../platform/stores.ts';
import { bestRunName } from './poster.ts';
import { routeScore } from './report.ts';
import type { MatchRecord } from './rules/record.ts';
import { formatMatch, parseMatch } from './rules/record-file.ts';
import { findFault } from './rules/verify.ts';

function verifiedMatch(text: string | undefined): MatchRecord | undefined {
  const parsed = parseMatch(text ?? '');
  return parsed.ok && !findFault(parsed.value) ? parsed.value : undefined;
}

export const bestMatch = (shelf: Shelf, tier: Tier): MatchRecord | undefined =>
  verifiedMatch(shelf.read(bestRunName(tier)));

/** Keeps the latest among equals. */
export function keepMatch(shelf: Shelf, tier: Tier, record: MatchRecord): Promise<void> {
  return shelf.update(bestRunName(tier), (stored) => {
    const best = verifiedMatch(stored);
    return best && routeScore(best, 0) > routeScore(record, 0) ? undefined : formatMatch(record);
  });
}
