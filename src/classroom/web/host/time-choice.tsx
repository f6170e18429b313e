import * as say from '../../../messages/compiled/host.ts';
import { Select } from '../../../shell/web/fields.tsx';
import { TIME_FACTORS } from '../../rules/options.ts';

const CHOICES = TIME_FACTORS.map((factor) => [factor, say.timeFactor({ factor })] as const);

export function TimeChoice({ value, onChange }: { value: number; onChange(timeFactor: number): void }) {
  return (
    <label class="host-search">
      {say.timeToAnswer}
      <Select value={value} set={onChange} choices={CHOICES} />
    </label>
  );
}
