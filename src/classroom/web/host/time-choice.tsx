import * as say from '../../../messages/compiled/host.ts';
import { TIME_FACTORS } from '../../rules/options.ts';

export function TimeChoice({ value, onChange }: { value: number; onChange(timeFactor: number): void }) {
  return (
    <label class="host-search">
      {say.timeToAnswer}
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {TIME_FACTORS.map((factor) => (
          <option key={factor} value={factor}>
            {say.timeFactor({ factor })}
          </option>
        ))}
      </select>
    </label>
  );
}
