import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../core/lists.ts';
import { TIERS, type Tier, tierTitle } from '../../../../core/tiers.ts';
import * as say from '../../../../messages/compiled/tract-cards.ts';
import { chooseFile } from '../../../../platform/browser/files.ts';
import type { LevelRecord, Profile } from '../../../../progress/profile.ts';
import { termsOf } from '../../../../shell/terms.ts';
import type { Arcade } from '../../../../shell/web/arcade.ts';
import { Button } from '../../../../shell/web/parts.tsx';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { TRACT_CHALLENGE } from '../../cabinet.ts';
import { LEVELS } from '../../levels/registry.ts';
import { isOpen, levelRecord, medalCount } from '../../progress.ts';
import type { Level } from '../../rules/level.ts';
import { MEDALS } from '../../rules/medals.ts';
import { addressOf } from '../flight-plan.ts';
import { Badge } from '../hud/parts.tsx';
import { flightTimeText, textsOf } from '../words.ts';
import { TractMap } from './tract-map.tsx';

interface LevelRowProps {
  readonly profile: Profile;
  readonly level: Level;
  readonly tier: Tier;
  point(): void;
}

function recordText({ par }: Level, record: LevelRecord | undefined): string {
  const goal = { time: flightTimeText(par.time), score: par.score };
  if (!record) return say.parOnly(goal);
  const { seconds, score } = record;
  const best = { bestTime: flightTimeText(seconds.value), bestScore: score.value };
  return say.bestAndPar({ ...goal, ...best, timePace: seconds.pace, scorePace: score.pace });
}

function LevelRow({ profile, level, tier, point }: LevelRowProps) {
  const index = LEVELS.indexOf(level);
  const { name, briefing } = textsOf(level);
  const title = <PixelText text={say.numbered({ number: index + 1, level: name })} />;
  if (!isOpen(profile, level)) {
    return (
      <li class="mode locked">
        {title}
        <span>{say.clearFirst({ level: textsOf(at(LEVELS, index - 1)).name.toLowerCase() })}</span>
        <span class="won">
          <Badge icon="lock" isEarned={false} label={say.locked} />
        </span>
      </li>
    );
  }
  const record = levelRecord(profile, level, tier);
  return (
    <li>
      <a class="mode" href={addressOf(tier, level)} onFocus={point} onPointerEnter={point}>
        {title}
        <span>{briefing}</span>
        <span class="record">{recordText(level, record)} </span>
        <span class="won">
          {MEDALS.map((medal) => {
            const isEarned = record?.medals.includes(medal) === true;
            const label = say.medals[medal][isEarned ? 'won' : 'toWin'];
            return <Badge key={medal} icon={medal} isEarned={isEarned} label={label} />;
          })}
        </span>
      </a>
    </li>
  );
}

export function LevelSelect({ arcade, firstTier }: { arcade: Arcade; firstTier: Tier }) {
  const { profile } = arcade.host;
  const open = LEVELS.filter((level) => isOpen(profile, level)).length;
  const [tier, setTier] = useState(firstTier);
  const [shipAt, setShipAt] = useState(open - 1);
  const { title, tiers } = TRACT_CHALLENGE;
  const terms = termsOf(profile, TRACT_CHALLENGE, tier);

  const mark = (words: ComponentChildren) => <span class={terms.pays ? 'reward' : undefined}>{words}</span>;

  function choose(next: Tier): void {
    // Not a link, which would start the page afresh and lose the focus.
    history.replaceState(history.state, '', addressOf(next));
    setTier(next);
  }

  return (
    <div class="tract-select">
      <TractMap open={open} shipAt={shipAt} />
      <div class="heading">
        <h1>
          <PixelText text={title} />
        </h1>
        <p>{say.medalCount({ ...medalCount(profile, tier), terms: terms.text, mark })} </p>
        <fieldset class="choices" aria-label={say.tier}>
          {TIERS.map((name) => (
            <button key={name} type="button" aria-pressed={name === tier} onClick={() => choose(name)}>
              {tierTitle(name)}
              <small>{tiers[name].summary}</small>
            </button>
          ))}
        </fieldset>
      </div>
      <ol>
        {LEVELS.map((level, index) => (
          <LevelRow key={level.id} {...{ profile, level, tier }} point={() => setShipAt(index)} />
        ))}
      </ol>
      <Button class="quiet" label={say.openFile} onClick={() => chooseFile(arcade.open)} />
    </div>
  );
}
