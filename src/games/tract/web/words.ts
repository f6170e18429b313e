import { sameData } from '../../../core/hash.ts';
import { clockText } from '../../../core/text.ts';
import * as cards from '../../../messages/compiled/tract-cards.ts';
import { levels } from '../../../messages/compiled/tract-levels.ts';
import { BEAT_NAMES, dayOfTube, isDealt } from '../levels/dealt.ts';
import { LEVELS } from '../levels/registry.ts';
import type { Level } from '../rules/level.ts';

/** Such as "3:07". It rounds up, so a time that missed par never reads as par. */
export const flightTimeText = (seconds: number): string => clockText(Math.max(0, Math.ceil(seconds - 1e-6)));

function dealtTexts(level: Level) {
  const roles = Object.keys(BEAT_NAMES) as (keyof typeof BEAT_NAMES)[];
  const beats = level.segments.map(({ name }) => {
    const role = roles.find((each) => BEAT_NAMES[each] === name);
    return role ? cards.beats[role] : name;
  });
  return { name: dayOfTube(level) ? cards.dailyTitle : level.name, beats };
}

/** A shipped level's words come from the catalogue. Any other shows its own, even under a shipped level's id. */
export function textsOf(level: Level): { name: string; briefing?: string; beats: readonly string[] } {
  const isShipped = LEVELS.some(
    (known) => known === level || (known.id === level.id && sameData(known, level)),
  );
  if (isDealt(level)) return dealtTexts(level);
  const own = { name: level.name, beats: level.segments.map(({ name }) => name) };
  return (isShipped && levels[level.id as keyof typeof levels]) || own;
}
