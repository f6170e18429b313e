// Reading what the browser holds for a page: in its storage, and in its address.

import { mapValues } from '../../core/lists.ts';

/** `usual`, with each field that `stored` has of the same type. */
export const shapedLike = <Value extends object>(
  usual: Value,
  stored?: Record<string, unknown> | null,
): Value =>
  mapValues(usual as Record<string, unknown>, (value, key) =>
    typeof stored?.[key] === typeof value ? stored?.[key] : value,
  ) as Value;

/** A secret leaves the address at once, since the device may be shared, or on the projector. */
export function takeFromAddress(name: string): string | undefined {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
  if (secret !== undefined) history.replaceState(null, '', location.pathname);
  return secret;
}
