import { dailySeed } from '../../../core/daily.ts';
import { valueOrRefuse } from '../../../core/document.ts';
import { sameData } from '../../../core/hash.ts';
import { findMismatch, type Replay } from '../../../core/replay.ts';
import { tierTitle } from '../../../core/tiers.ts';
import { dealLevel } from '../levels/deal/deal.ts';
import { dayOfTube } from '../levels/dealt.ts';
import { LEVELS } from '../levels/registry.ts';
import { TITLE } from '../rules/identity.ts';
import { parseTractReplay } from '../rules/replay-schema.ts';
import { TRACT_RULES } from '../rules/run.ts';
import { setupFor } from '../rules/setup.ts';

export function openReplay(stored: Replay, name: string) {
  const replay = valueOrRefuse(parseTractReplay(stored), name);
  const { level, tier, from } = replay.setup;
  return {
    titles: [TITLE, level.id, tierTitle(tier), ...(from > 0 ? [`from s ${from}`] : [])],
    details: { level: level.id, difficulty: tier, from },
    mismatch: findMismatch(TRACT_RULES, replay),
    isStandard() {
      const day = dayOfTube(level);
      const ours = day ? [dealLevel(dailySeed(day))] : LEVELS;
      return ours.some((known) => sameData(setupFor(known, tier), replay.setup));
    },
    caveat: 'It is not a whole flight of a level of this release, with its tuning.',
  };
}
