import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/tract-cards.ts';
import { readText } from '../../../platform/browser/read-text.ts';
import { unpackCargo } from '../../../shell/link-cargo.ts';
import type { Arcade } from '../../../shell/web/arcade.ts';
import { LEVEL_FILE } from '../levels/limits.ts';
import { PLAIN_TIER } from '../levels/survey.ts';
import { setupFor } from '../rules/setup.ts';
import { AuthorPage } from './author/page.tsx';
import { addressOf, type FlightPlan } from './flight-plan.ts';
import { PlayScreen } from './play-screen.tsx';

/** A dropped level: its findings, and flights through it. */
function Workshop({ arcade, text, name }: { arcade: Arcade; text: string; name: string }) {
  const [plan, setPlan] = useState<FlightPlan>();
  if (plan) {
    const exit = { label: say.findings, run: () => setPlan(undefined), isBack: true };
    return <PlayScreen host={arcade.host} first={plan} exit={exit} />;
  }
  return (
    <AuthorPage
      text={text}
      name={name}
      onBack={() => location.assign(addressOf(PLAIN_TIER))}
      onFly={(level, { from, autopilot }) =>
        setPlan({
          setup: setupFor(level, PLAIN_TIER, from),
          pilot: autopilot ? 'autopilot' : 'player',
          showsFigures: true,
        })
      }
    />
  );
}

export async function openLevel(arcade: Arcade, file: File) {
  // A file past the limit is never read. The check goes by length first, so blanks get its finding.
  const isTooLarge = file.size > LEVEL_FILE.maxBytes;
  const text = isTooLarge ? ' '.repeat(LEVEL_FILE.maxBytes + 1) : await readText(file, LEVEL_FILE);
  return <Workshop arcade={arcade} text={text} name={file.name} />;
}

/** Throws a Refusal if the link is cut off, altered or too large. */
export function openLevelLink(arcade: Arcade, cargo: string) {
  const text = new TextDecoder().decode(unpackCargo(cargo, LEVEL_FILE.maxBytes));
  return <Workshop arcade={arcade} text={text} name={say.linked} />;
}
