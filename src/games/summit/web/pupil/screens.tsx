import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PhoneScreens, ViewProps } from '../../../../classroom/web/pupil/screens.ts';
import * as summit from '../../../../messages/compiled/summit.ts';
import * as say from '../../../../messages/compiled/summit-phone.ts';
import { QUESTS } from '../../rules/fork.ts';
import { checkpointBelow, dangerAt, SUMMIT_TILE } from '../../rules/mountain.ts';
import type { Summit } from '../../rules/state.ts';
import { COATS } from '../climber-art.ts';
import { StepCard } from './prompts.tsx';
import { Peaks } from './ridge.tsx';
import { Figure, Slope } from './slope.tsx';
import { Story } from './story.tsx';
import './climb.css';
import { Icon } from './icons.tsx';

type Props = ViewProps<Summit>;

function Status({ view, children }: Props & { children: ComponentChildren }) {
  return (
    <p>
      <b>{view.tile === SUMMIT_TILE ? say.atSummit : summit.tile(view)}</b>
      {view.tile > 0 && !view.homework && <span>{say.place(view)}</span>}
      {children}
      {view.hasShield && (
        <span class="item">
          <Icon name="shield" /> {summit.shield}
        </span>
      )}
      {view.hasCompass && (
        <span class="item">
          <Icon name="compass" /> {say.compass}
        </span>
      )}
    </p>
  );
}

/** What is at stake on an ordinary question. */
function Stakes({ prompt, slope, tile, calm, ballot }: Props['view']) {
  if (calm || ballot !== undefined || prompt?.kind !== 'question' || prompt.asked.purpose !== 'climb')
    return null;
  if (tile === SUMMIT_TILE) return <p class="purpose">{say.practise}</p>;
  const below = checkpointBelow(slope, tile);
  return dangerAt(slope, tile) !== undefined && below < tile && <p class="stakes">{say.danger({ below })}</p>;
}

function Notices({ view, screen }: Props & { screen: string }) {
  const { swept, tile } = view;
  // The host's avalanche is told on the screen that it broke into.
  const sweptOn = useMemo(() => screen, [swept?.id]);
  return (
    <>
      {swept?.type === 'avalanche' && swept.to === tile && sweptOn === screen && <Story events={[swept]} />}
      <Stakes {...view} />
    </>
  );
}

export const SUMMIT_PHONE: PhoneScreens<Summit> = {
  title: summit.title,
  motto: say.motto,
  rules: say.rules({ top: SUMMIT_TILE }),
  Cover: Peaks,
  Emblem: ({ isFinal }) => <Icon name={isFinal ? 'peak' : 'tent'} />,
  Scene: Slope,
  looks: COATS.length,
  Figure,
  setbackOf: ({ swept }) => swept?.id,
  Status,
  Notices,
  Step: StepCard,
  longSteps: ['puzzle'],
  Story,
  purposeOf({ purpose, round }) {
    if (purpose === 'climb') return undefined;
    if (purpose === 'compass' || purpose === 'tunnel') return say.purposes[purpose];
    return say.purposes[purpose]({ round, rounds: QUESTS[purpose].questions });
  },
  resultOf: (view) => (view.tile === SUMMIT_TILE ? say.endedAtTop : say.endedOnTile)(view),
};
