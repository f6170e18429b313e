import type { DocumentKind } from '../../../core/document.ts';

export const LEVEL_FILE = { noun: 'level', version: 1, maxBytes: 500_000 } as const satisfies DocumentKind;

/** What keeps a level safe to fly and quick to check. Replays hold levels, so these may only ever be raised. */
export const LIMITS = {
  segments: 64,
  length: 20_000,
  events: 1000,
  /** Of one group, of all groups, and of those that are in sight at once. */
  count: 50,
  members: 2000,
  inSight: 120,
  textLength: 60,
} as const;
