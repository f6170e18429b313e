import * as say from '../../../../messages/compiled/tract-hud.ts';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { courseOf } from '../../rules/course.ts';
import { isPiercing } from '../../rules/harm.ts';
import { samplesIn } from '../../rules/medals.ts';
import { isFighting, type State } from '../../rules/state.ts';
import { TICK } from '../../rules/time.ts';
import type { Cockpit } from '../cockpit.ts';
import { flightTimeText, textsOf } from '../words.ts';
import { BossPanel } from './boss-panel.tsx';
import { Caption } from './caption.tsx';
import { Badge, Bar, percent, useLive } from './parts.tsx';

const LOW_HULL_PERCENT = 35;

interface Props {
  readonly state: State;
}

function Vitals({ state }: Props) {
  const whole = state.setup.tuning.ship;
  const { coat, hull, overdrive, isPierced } = useLive(() => ({
    isPierced: isPiercing(state),
    coat: percent(state.ship.coat, whole.coat),
    hull: percent(state.ship.hull, whole.hull),
    overdrive: Math.ceil(state.ship.overdriveTicks * TICK),
  }));
  return (
    <div class="tract-vitals">
      {coat > 0 ? say.coat : say.bare}
      <Bar kind={isPierced ? 'pierced' : 'coat'} label={say.coat} value={coat} />
      {say.hull}
      <Bar kind={hull > LOW_HULL_PERCENT ? 'hull' : 'low'} label={say.hull} value={hull} />
      {overdrive > 0 && <p>{say.overdrive({ seconds: overdrive })}</p>}
    </div>
  );
}

function Tally({ state }: Props) {
  const { level, tuning } = state.setup;
  const { score, streak, samples, clock } = useLive(() => ({
    score: state.tally.score,
    streak: Math.min(state.streak, tuning.ship.gateStreak),
    samples: state.tally.samples,
    clock: Math.ceil(state.tick * TICK - 1e-6),
  }));
  const total = samplesIn(level);
  return (
    <div class="tract-tally">
      <p class="points">
        <PixelText text={String(score)} />
        {streak > 1 && <b>{say.streak({ count: streak })}</b>}
      </p>
      <p class={clock > level.par.time ? 'late' : undefined}>
        {flightTimeText(clock)} <small>{say.par({ time: flightTimeText(level.par.time) })}</small>
      </p>
      <p>
        {Array.from({ length: Math.min(total, 5) }, (_, index) => (
          <Badge
            key={index}
            icon="samples"
            isEarned={index < samples}
            label={(index < samples ? say.sampleTaken : say.sampleToFind)({ number: index + 1 })}
          />
        ))}
      </p>
    </div>
  );
}

function Progress({ state }: Props) {
  const { world, checkpoints, boss } = courseOf(state.setup);
  const end = boss?.s ?? world.length;
  const { flown, passed, beat } = useLive(() => ({
    flown: percent(state.ship.s, end),
    passed: state.checkpoint.index,
    beat: world.section(state.ship.s).beat,
  }));
  return (
    <div class="tract-track">
      <div class={boss ? 'route to-boss' : 'route'}>
        <Bar kind="flown" label={say.flown} value={flown} />
        {checkpoints.map((s, index) => (
          <b
            key={index}
            class={index < passed ? 'passed' : undefined}
            style={{ left: `${percent(s, end)}%` }}
          />
        ))}
      </div>
      <p key={beat}>{textsOf(state.setup.level).beats[beat]}</p>
    </div>
  );
}

/** Each part watches its own few numbers, so most frames change nothing in the page. */
export function Hud({ cockpit }: { cockpit: Cockpit }) {
  const { state } = cockpit.flight;
  const hasBoss = useLive(() => isFighting(state));
  return (
    <div class="tract-hud">
      <Vitals state={state} />
      <Tally state={state} />
      {hasBoss ? <BossPanel state={state} /> : <Progress state={state} />}
      <Caption cockpit={cockpit} />
    </div>
  );
}
