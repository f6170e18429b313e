// Two charts on one scale of distance, so that a tight place can be read against the pressure there.
import * as say from '../../../../messages/compiled/tract-author.ts';
import { numberText } from '../../../../messages/format.ts';
import { rounded } from '../../levels/findings.ts';
import { LEAST_FREE_RADIUS } from '../../levels/shape-laws.ts';
import { least, type Measurement, measureTube, type Survey } from '../../levels/survey.ts';

const PROFILE_POINTS = 500;
/** A chart's height against its greatest value, which leaves room for labels. */
const HEADROOM = 1.4;

const percent = (share: number) => `${rounded(100 * share)}%`;

export function PressureChart({ survey, pressure }: { survey: Survey; pressure: readonly number[] }) {
  const { segments, length } = survey.world;
  const top = HEADROOM * Math.max(1, ...pressure);
  return (
    <div class="chart pressure" role="img" aria-label={say.pressureChart({ values: pressure.join(', ') })}>
      {pressure.map((value, beat) => (
        <div key={beat} style={{ width: percent((segments[beat]?.length ?? 0) / length) }}>
          <b>{numberText(value, { maximumFractionDigits: value < 10 ? 1 : 0 })}</b>
          <i style={{ height: percent(value / top) }} />
          <span>{beat + 1}</span>
        </div>
      ))}
    </div>
  );
}

/** Keeps the tightest of each handful, so that no pinch falls between two points. */
function thinned(all: readonly Measurement[]): Measurement[] {
  const handful = Math.ceil(all.length / PROFILE_POINTS);
  return Array.from({ length: Math.ceil(all.length / handful) }, (_, index) =>
    least(all.slice(index * handful, (index + 1) * handful), ({ free }) => free),
  );
}

export function RadiusChart({ survey }: { survey: Survey }) {
  const { world, checkpoints, boss } = survey;
  const points = thinned(measureTube(world).flat());
  const tightest = least(points, ({ free }) => free);
  const top = HEADROOM * Math.max(LEAST_FREE_RADIUS, ...points.map(({ free }) => free));
  const down = (free: number) => rounded(top - Math.max(0, free));
  const line = points.map(({ s, free }) => `${rounded(s)},${down(free)}`).join(' ');
  const upright = (s: number, kind: string) => <path key={`${kind}${s}`} class={kind} d={`M${s} 0V${top}`} />;
  const summary = { radius: rounded(tightest.free), s: Math.round(tightest.s) };
  return (
    <>
      <div class="chart radius" role="img" aria-label={say.radiusChart(summary)}>
        <svg viewBox={`0 0 ${world.length} ${top}`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,${top} ${line} ${world.length},${top}`} />
          {[...new Set(checkpoints)].map((s) => upright(s, 'checkpoint'))}
          {boss && upright(boss.s, 'boss')}
          <path class="floor" d={`M0 ${down(LEAST_FREE_RADIUS)}H${world.length}`} />
          <polyline points={line} />
        </svg>
        <i style={{ left: percent(tightest.s / world.length), top: percent(down(tightest.free) / top) }} />
      </div>
      <p class="scale">
        <span>{say.origin}</span>
        <span>{Math.round(world.length)}</span>
      </p>
      <ul class="key">
        <li class="tightest">{say.tightest(summary)}</li>
        <li class="floor">{say.leastAllowed({ radius: LEAST_FREE_RADIUS })}</li>
        <li class="checkpoint">{say.checkpoint}</li>
        {boss && <li class="boss">{say.boss}</li>}
      </ul>
    </>
  );
}
