import { at } from '../../../../core/lists.ts';
import * as say from '../../../../messages/compiled/tract-hud.ts';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { fleeDistance } from '../../rules/boss.ts';
import { courseOf } from '../../rules/course.ts';
import type { State } from '../../rules/state.ts';
import { Bar, percent, useLive } from './parts.tsx';

const URGENT_PERCENT = 25;

function readBoss({ boss, setup }: State) {
  const event = courseOf(setup).boss;
  if (!boss || !event) return undefined;
  const balance = setup.tuning.bosses[boss.kind];
  const left = Math.max(0, 1 - boss.pressure);
  const isChase = balance.speed > 0;
  const distance = 10 * Math.ceil((left * fleeDistance(event, balance)) / 10);
  const health = percent(boss.hp, at(balance.phases, boss.phase).hp);
  return {
    kind: boss.kind,
    phases: balance.phases.map((_, phase) =>
      phase === boss.phase ? health : 100 * Number(phase > boss.phase),
    ),
    left: percent(left),
    isChase,
    count: isChase ? distance : Math.ceil(left * balance.seconds),
  };
}

export function BossPanel({ state }: { state: State }) {
  const boss = useLive(() => readBoss(state));
  if (!boss) return null;
  const { name, pressure } = say.bosses[boss.kind];
  return (
    <div class="tract-boss">
      <PixelText text={name} />
      <div class="phases">
        {boss.phases.map((health, phase) => (
          <Bar key={phase} kind="health" label={say.phase({ number: phase + 1 })} value={health} />
        ))}
      </div>
      <p>
        {pressure}
        <Bar kind={boss.left > URGENT_PERCENT ? 'flown' : 'low'} label={pressure} value={boss.left} />
        <b>{(boss.isChase ? say.distanceLeft : say.secondsLeft)({ count: boss.count })}</b>
      </p>
    </div>
  );
}
