import { useState } from 'preact/hooks';
import { formatReplay } from '../../../../core/replay-file.ts';
import { counted } from '../../../../core/text.ts';
import { tierTitle } from '../../../../core/tiers.ts';
import { download } from '../../../../platform/browser/files.ts';
import { paceMark } from '../../../../progress/records.ts';
import { Dialog, NewsList } from '../../../../shell/web/parts.tsx';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { LEVELS } from '../../levels/registry.ts';
import { medalCount } from '../../progress.ts';
import type { Level } from '../../rules/level.ts';
import { MEDALS, medalsOf, samplesIn } from '../../rules/medals.ts';
import type { Outcome } from '../../rules/run.ts';
import { type Setup, setupFor } from '../../rules/setup.ts';
import { TICK } from '../../rules/time.ts';
import type { Flight } from '../flight.ts';
import { Badge } from '../hud/parts.tsx';
import { addressOf, counts } from '../order.ts';
import { ENDING, flightTimeText, MEDAL_NAMES } from '../words.ts';
import { type CardProps, ExitButton, termsOf } from './cards.tsx';
import { TractMap } from './tract-map.tsx';

function Medals({ setup: { level, from }, outcome }: { setup: Setup; outcome: Outcome }) {
  // Par is for the whole level: any flight from near its end would beat the time.
  const earned = from === 0 ? medalsOf(level, outcome) : [];
  const figures = {
    time: [flightTimeText(outcome.ticks * TICK), `par ${flightTimeText(level.par.time)}`],
    score: [String(outcome.score), `par ${level.par.score}`],
    samples: [`${outcome.samples}/${samplesIn(level)}`, 'samples'],
  } as const;
  return (
    <ul class="tract-medals">
      {MEDALS.map((medal) => {
        const isEarned = earned.includes(medal);
        const label = `${MEDAL_NAMES[medal]} medal ${isEarned ? 'won' : 'missed'}`;
        return (
          <li key={medal} class={isEarned ? 'earned' : undefined}>
            <Badge icon={medal} isEarned={isEarned} label={label} />
            <PixelText text={figures[medal][0]} />
            <small>{figures[medal][1]}</small>
          </li>
        );
      })}
    </ul>
  );
}

function saveReplay(flight: Flight): void {
  const { level, tier } = flight.order.setup;
  download(
    `gauntlet-tract-${level.id}-${tier}-${flight.state.tally.score}.json`,
    formatReplay(flight.replay()),
  );
}

function EndingCard({ sitting: { host, flight }, exit }: CardProps) {
  const { tier } = flight.order.setup;
  return (
    <Dialog title="The end" tone="win">
      <div class="tract-ending">
        <TractMap open={LEVELS.length} shipAt={LEVELS.length} />
        <div>
          <p>{ENDING}</p>
          <p class="reward">
            {medalCount(host.profile, tier)} of {MEDALS.length * LEVELS.length} medals on {tierTitle(tier)}.
          </p>
        </div>
      </div>
      <div class="actions minor">
        <ExitButton exit={exit} />
      </div>
    </Dialog>
  );
}

export function ResultCard({ sitting, exit, outcome }: CardProps & { outcome: Outcome }) {
  const [isEnding, setEnding] = useState(false);
  if (isEnding) return <EndingCard sitting={sitting} exit={exit} />;
  const { flight, host, ending } = sitting;
  const { order } = flight;
  const { level, tier } = order.setup;
  const isCleared = outcome.result === 'cleared';
  const isCounted = counts(host.profile, order);
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  const leadsOn = isCleared && isCounted;

  function goOn(next: Level): void {
    history.replaceState(null, '', addressOf(tier, next));
    sitting.deal({ ...order, setup: setupFor(next, tier) });
  }

  return (
    <Dialog title={isCleared ? 'Cleared' : 'Coughed up'} tone={isCleared ? 'win' : 'loss'}>
      <p class="tract-note">
        {level.name}, {tierTitle(tier)}
        {paceMark(flight.slowestPace)} · {counted(outcome.kills, 'kill')} · {counted(outcome.gates, 'gate')} ·{' '}
        {counted(outcome.deaths, 'wreck')}
      </p>
      <Medals setup={order.setup} outcome={outcome} />
      <NewsList news={isCounted ? ending?.news : [{ tone: 'note', text: termsOf(sitting) }]} />
      <div class="actions">
        {leadsOn && (
          <button type="button" class="primary" onClick={() => (next ? goOn(next) : setEnding(true))}>
            {next ? 'Next level' : 'The way out'}
          </button>
        )}
        <button type="button" class={leadsOn ? undefined : 'primary'} onClick={() => sitting.restart()}>
          {order.pilot === 'player' ? 'Fly again' : 'Watch again'}
        </button>
      </div>
      <div class="actions minor">
        <ExitButton exit={exit} />
        <button type="button" class="quiet" disabled={!flight.fitsReplay} onClick={() => saveReplay(flight)}>
          {flight.fitsReplay ? 'Save replay' : 'Too long to save'}
        </button>
      </div>
    </Dialog>
  );
}
