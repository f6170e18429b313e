import { useState } from 'preact/hooks';
import { formatReplay } from '../../../../core/replay-file.ts';
import { tierTitle } from '../../../../core/tiers.ts';
import * as common from '../../../../messages/compiled/play.ts';
import * as runs from '../../../../messages/compiled/runs-play.ts';
import * as say from '../../../../messages/compiled/tract-cards.ts';
import { download } from '../../../../platform/browser/files.ts';
import { FULL_PACE } from '../../../../progress/challenge.ts';
import { leaderboardLink } from '../../../../shell/leaderboard/web/links.ts';
import { Card, type CardAction, NewsList } from '../../../../shell/web/cards.tsx';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { LEVELS } from '../../levels/registry.ts';
import { medalCount } from '../../progress.ts';
import { GAME_ID } from '../../rules/identity.ts';
import type { Level } from '../../rules/level.ts';
import { MEDALS, medalsOf, samplesIn } from '../../rules/medals.ts';
import type { Outcome } from '../../rules/run.ts';
import { type Setup, setupFor } from '../../rules/setup.ts';
import { TICK } from '../../rules/time.ts';
import type { Cockpit } from '../cockpit.ts';
import type { Flight } from '../flight.ts';
import { addressOf, counts, termsOfPlan } from '../flight-plan.ts';
import { Badge } from '../hud/parts.tsx';
import { flightTimeText, textsOf } from '../words.ts';
import { TractMap } from './tract-map.tsx';

function Medals({ setup: { level, from }, outcome }: { setup: Setup; outcome: Outcome }) {
  // Par is for the whole level: any flight from near its end would beat the time.
  const earned = from === 0 ? medalsOf(level, outcome) : [];
  const figures = {
    time: [flightTimeText(outcome.ticks * TICK), say.parFigure({ figure: flightTimeText(level.par.time) })],
    score: [String(outcome.score), say.parFigure({ figure: level.par.score })],
    samples: [`${outcome.samples}/${samplesIn(level)}`, say.samples],
  } as const;
  return (
    <ul class="tract-medals">
      {MEDALS.map((medal) => {
        const isEarned = earned.includes(medal);
        return (
          <li key={medal} class={isEarned ? 'earned' : undefined}>
            <Badge icon={medal} isEarned={isEarned} label={say.medals[medal][isEarned ? 'won' : 'missed']} />
            <PixelText text={figures[medal][0]} />
            <small>{figures[medal][1]}</small>
          </li>
        );
      })}
    </ul>
  );
}

function saveReplay(flight: Flight): void {
  const { level, tier } = flight.plan.setup;
  download(
    `gauntlet-tract-${level.id}-${tier}-${flight.state.tally.score}.json`,
    formatReplay(flight.replay()),
  );
}

function EndingCard({ flight: { host, plan }, exit }: { flight: Flight; exit: CardAction }) {
  const { tier } = plan.setup;

  return (
    <Card title={say.theEnd} tone="win" links={[exit]}>
      <div class="tract-ending">
        <TractMap open={LEVELS.length} shipAt={LEVELS.length} />
        <div>
          <p>{say.ending}</p>
          <p class="reward">{say.medalsOn({ ...medalCount(host.profile, tier), tier: tierTitle(tier) })}</p>
        </div>
      </div>
    </Card>
  );
}

type ResultProps = Readonly<{ cockpit: Cockpit; exit: CardAction; outcome: Outcome }>;

export function ResultCard({ cockpit, exit, outcome }: ResultProps) {
  const { flight, host, waiting } = cockpit;
  const [isEnding, setEnding] = useState(false);
  if (isEnding) return <EndingCard flight={flight} exit={exit} />;
  const { plan, slowestPace: pace } = flight;
  const { level, tier } = plan.setup;
  const { kills, gates, deaths: wrecks } = outcome;
  const isCleared = outcome.result === 'cleared';
  const isCounted = counts(host.profile, plan);
  const next = LEVELS[LEVELS.indexOf(level) + 1];

  function goOn(next: Level): void {
    history.replaceState(history.state, '', addressOf(tier, next));
    cockpit.deal({ ...plan, setup: setupFor(next, tier) });
  }

  return (
    <Card
      title={isCleared ? say.cleared : say.notCleared}
      tone={isCleared ? 'win' : 'loss'}
      actions={[
        flight.isScored &&
          plan.day !== undefined && {
            label: runs.postScore,
            href: leaderboardLink(GAME_ID, { post: '', date: plan.day }),
          },
        isCleared &&
          isCounted &&
          !plan.day && {
            label: next ? say.nextLevel : say.wayOut,
            run: () => (next ? goOn(next) : setEnding(true)),
          },
        plan.pilot !== 'player' && waiting && { label: say.flyAgain, run: () => cockpit.deal(waiting) },
        { label: plan.pilot === 'player' ? say.flyAgain : say.watchAgain, run: () => cockpit.restart() },
      ]}
      links={[
        exit,
        flight.fitsReplay
          ? { label: common.saveReplay, run: () => saveReplay(flight) }
          : { label: say.tooLong },
      ]}
    >
      <p class="tract-note">
        {say.flown({
          level: textsOf(level).name,
          tier: tierTitle(tier),
          slowed: pace < FULL_PACE,
          pace,
          kills,
          gates,
          wrecks,
        })}
      </p>
      <Medals setup={plan.setup} outcome={outcome} />
      <NewsList
        news={isCounted ? flight.news : [{ tone: 'note', text: termsOfPlan(host.profile, plan).text }]}
      />
    </Card>
  );
}
