import { at } from '../../../../core/lists.ts';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { fleeDistance } from '../../rules/boss.ts';
import { courseOf } from '../../rules/course.ts';
import type { State } from '../../rules/state.ts';
import { BOSSES } from '../words.ts';
import { Bar, percent, useLive } from './parts.tsx';

const URGENT_PERCENT = 25;

export const isFighting = ({ boss }: State): boolean => boss !== null && boss.stance !== 'waiting';

function readBoss({ boss, setup }: State) {
  const event = courseOf(setup).boss;
  if (!boss || !event) return undefined;
  const balance = setup.tuning.bosses[boss.kind];
  const left = Math.max(0, 1 - boss.pressure);
  const [whole, unit] = balance.speed > 0 ? [fleeDistance(event, balance), 'mm'] : [balance.seconds, 's'];
  const step = balance.speed > 0 ? 10 : 1;
  const health = percent(boss.hp, at(balance.phases, boss.phase).hp);
  return {
    kind: boss.kind,
    phases: balance.phases.map((_, phase) =>
      phase === boss.phase ? health : 100 * Number(phase > boss.phase),
    ),
    left: percent(left),
    count: `${step * Math.ceil((left * whole) / step)} ${unit}`,
  };
}

export function BossPanel({ state }: { state: State }) {
  const boss = useLive(() => readBoss(state));
  if (!boss) return null;
  const { name, pressure } = BOSSES[boss.kind];
  return (
    <div class="tract-boss">
      <PixelText text={name} />
      <div class="phases">
        {boss.phases.map((health, phase) => (
          <Bar key={phase} kind="health" label={`Phase ${phase + 1}`} value={health} />
        ))}
      </div>
      <p>
        {pressure}
        <Bar kind={boss.left > URGENT_PERCENT ? 'flown' : 'low'} label={pressure} value={boss.left} />
        <b>{boss.count}</b>
      </p>
    </div>
  );
}
