import { useState } from 'preact/hooks';
import { TIERS, type Tier, tierTitle } from '../../../../core/tiers.ts';
import { chooseFile } from '../../../../platform/browser/files.ts';
import type { Profile } from '../../../../progress/profile.ts';
import { paceMark } from '../../../../progress/records.ts';
import { termsOf } from '../../../../shell/terms.ts';
import type { Arcade } from '../../../../shell/web/arcade.ts';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { TRACT_CHALLENGE } from '../../challenge.ts';
import { LEVELS } from '../../levels/registry.ts';
import { isOpen, levelRecord, medalCount } from '../../progress.ts';
import type { Level } from '../../rules/level.ts';
import { MEDALS } from '../../rules/medals.ts';
import { addressOf } from '../flight-plan.ts';
import { Badge } from '../hud/parts.tsx';
import { BRIEFINGS, flightTimeText, MEDAL_NAMES } from '../words.ts';
import { TractMap } from './tract-map.tsx';

interface StopProps {
  readonly profile: Profile;
  readonly level: Level;
  readonly tier: Tier;
  point(): void;
}

function Stop({ profile, level, tier, point }: StopProps) {
  const index = LEVELS.indexOf(level);
  const name = <PixelText text={`${index + 1}. ${level.name}`} />;
  if (!isOpen(profile, level)) {
    return (
      <li class="mode locked">
        {name}
        <span>Clear {LEVELS[index - 1]?.name.toLowerCase()} first.</span>
        <span class="won">
          <Badge icon="lock" isEarned={false} label="Locked" />
        </span>
      </li>
    );
  }
  const record = levelRecord(profile, level, tier);
  return (
    <li>
      <a class="mode" href={addressOf(tier, level)} onFocus={point} onPointerEnter={point}>
        {name}
        <span>{BRIEFINGS[level.id]}</span>
        <span class="record">
          {record
            ? `Best ${flightTimeText(record.seconds.value)}${paceMark(record.seconds.pace)} and ${record.score.value}${paceMark(record.score.pace)} · par`
            : 'Par'}{' '}
          {flightTimeText(level.par.time)} and {level.par.score} points
        </span>
        <span class="won">
          {MEDALS.map((medal) => {
            const isEarned = record?.medals.includes(medal) === true;
            const label = `${MEDAL_NAMES[medal]} medal ${isEarned ? 'won' : 'to win'}`;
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
        <p>
          {medalCount(profile, tier)} of {MEDALS.length * LEVELS.length} medals ·{' '}
          <span class={terms.pays ? 'reward' : undefined}>{terms.text}</span>
        </p>
        <fieldset class="choices" aria-label="Tier">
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
          <Stop key={level.id} {...{ profile, level, tier }} point={() => setShipAt(index)} />
        ))}
      </ol>
      <button type="button" class="quiet" onClick={() => chooseFile(arcade.open)}>
        Open a level or a replay
      </button>
    </div>
  );
}
