import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tierTitle } from '../../../../core/tiers.ts';
import { skills } from '../../../../messages/compiled/tract.ts';
import * as say from '../../../../messages/compiled/tract-cards.ts';
import { isLook } from '../../../../progress/looks.ts';
import { chosen } from '../../../../progress/settings.ts';
import type { Host } from '../../../../shell/host.ts';
import { Card, type CardAction, SessionCards, TermsLine } from '../../../../shell/web/cards.tsx';
import { Choices } from '../../../../shell/web/choices.tsx';
import { MOTION } from '../../../../shell/web/preferences.ts';
import { TRACT_CABINET } from '../../cabinet.ts';
import { PACE } from '../../settings.ts';
import type { Cockpit } from '../cockpit.ts';
import { termsOfPlan } from '../flight-plan.ts';
import { ControlName, type Skill } from '../hud/control-names.tsx';
import { flightTimeText, textsOf } from '../words.ts';
import { ResultCard } from './result.tsx';

const SKILLS: readonly Skill[] = ['steer', 'fire', 'roll', 'boost', 'brake'];

function Legend({ cockpit: { host, hands, flight } }: { cockpit: Cockpit }) {
  if (flight.plan.pilot !== 'player') return null;
  if (hands.device === 'touch') return <p class="tract-note">{say.byTouch}</p>;
  const named = { profile: host.profile, device: hands.device };
  return (
    <>
      <dl class="tract-legend">
        {SKILLS.map((skill) => (
          <div key={skill}>
            <dt>{skills[skill]}</dt>
            <dd>
              <ControlName {...named} skill={skill} />
              {hands.device === 'keys' && <ControlName {...named} skill={skill} choice={1} />}
            </dd>
          </div>
        ))}
      </dl>
      {hands.device === 'keys' && <p class="tract-note">{say.byMouse}</p>}
    </>
  );
}

function ComfortCard({ host, close }: { host: Host; close(): void }) {
  return (
    <Card title={say.comfort} actions={[{ label: say.done, run: close, isBack: true }]}>
      <div class="tract-comfort">
        {[...TRACT_CABINET.settings.filter((setting) => !isLook(setting)), MOTION].map((setting) => (
          <Choices key={setting.key} host={host} setting={setting} />
        ))}
      </div>
    </Card>
  );
}

function StartCard({ cockpit, links }: { cockpit: Cockpit; links: (CardAction | VNode | undefined)[] }) {
  const { host, flight } = cockpit;
  const { level, tier, from } = flight.plan.setup;
  const { name, briefing } = textsOf(level);
  const { best } = flight;
  const launch = { label: flight.plan.pilot === 'player' ? say.launch : say.watch, run: () => flight.play() };
  const heading = from > 0 ? say.tierFrom({ tier: tierTitle(tier), from }) : tierTitle(tier);
  const par = say.par({ time: flightTimeText(level.par.time), score: level.par.score });
  return (
    <Card
      title={name}
      actions={[launch, best && { label: say.watchBest, run: () => cockpit.watch(best) }]}
      links={links}
    >
      {briefing && <p>{briefing}</p>}
      <div class="tract-note">
        {[heading, par].join(' · ')}
        <TermsLine terms={termsOfPlan(host.profile, flight.plan)} pace={chosen(host.profile, PACE).value} />
      </div>
      <Legend cockpit={cockpit} />
    </Card>
  );
}

interface FlightCardsProps {
  readonly cockpit: Cockpit;
  readonly exit: CardAction;
  /** Why there can be no picture. */
  readonly obstacle: string | undefined;
  /** More for the start card. */
  readonly links: VNode | undefined;
}

export function FlightCards({ cockpit, exit, obstacle, links }: FlightCardsProps) {
  const { host, flight, isPictureLost } = cockpit;
  const { outcome, question } = flight;
  const [isAdjusting, setAdjusting] = useState(false);
  const comfort = { label: say.comfort, run: () => setAdjusting(true) };
  if (obstacle || (isPictureLost && !outcome && !question)) {
    const quit = { label: say.quit, run: () => flight.ask('giveUp') };
    return (
      <Card
        title={obstacle ? say.noPicture : say.pictureLost}
        tone="loss"
        links={[flight.isUnderWay ? quit : exit]}
      >
        <p role="alert">{obstacle ?? say.pictureLostNote}</p>
      </Card>
    );
  }
  if (isAdjusting && !question) return <ComfortCard host={host} close={() => setAdjusting(false)} />;
  return (
    <SessionCards
      session={flight}
      giveUp={
        flight.plan.day
          ? { label: say.endToPost, warning: say.quitDaily }
          : { label: say.quit, warning: say.quitWarning }
      }
      start={<StartCard cockpit={cockpit} links={[comfort, links ?? exit]} />}
      help={<Legend cockpit={cockpit} />}
      options={comfort}
      restart={() => cockpit.restart()}
      result={outcome && <ResultCard {...{ cockpit, exit, outcome }} />}
    />
  );
}
