import { valueOrRefuse } from '../../../core/document.ts';
import { findMismatch, type Replay } from '../../../core/replay.ts';
import { capitalised } from '../../../core/text.ts';
import { TITLE } from '../rules/identity.ts';
import { isStandard } from '../rules/recording.ts';
import { parseRushReplay } from '../rules/replay-schema.ts';
import { LANES_RULES } from '../rules/run.ts';

export function openReplay(stored: Replay, name: string) {
  const replay = valueOrRefuse(parseRushReplay(stored), name);
  const { mode, seed } = replay.setup;
  return {
    titles: [TITLE, capitalised(mode), `seed ${seed}`],
    details: { mode, seed },
    mismatch: findMismatch(LANES_RULES, replay),
    isStandard: () => isStandard(replay),
  };
}
