import { skills } from '../../../../messages/compiled/tract.ts';
import * as say from '../../../../messages/compiled/tract-hud.ts';
import type { Profile } from '../../../../progress/profile.ts';
import { controlsOf } from '../../../../shell/web/arcade.ts';
import { Keys } from '../../../../shell/web/parts.tsx';
import { type Action, TRACT_CONTROLS } from '../controls.ts';
import type { Device } from '../input/hands.ts';

export type Skill = 'steer' | 'fire' | 'roll' | 'boost' | 'brake';

const NAMES: Readonly<Record<Device, Partial<Record<Skill, string>>>> = {
  keys: {},
  mouse: say.mouse,
  touch: { ...skills, steer: say.drag },
  pad: { steer: say.leftStick, fire: 'A', roll: 'B', boost: 'RT', brake: 'LT' },
};

interface Props {
  readonly profile: Profile;
  readonly device: Device;
  readonly skill: Skill;
  /** Which of an action's keys to show: the first, unless this says. */
  readonly choice?: number;
}

/** The player's own way to do something. */
export function ControlName({ profile, device, skill, choice = 0 }: Props) {
  const name = NAMES[device][skill];
  if (name) return <kbd>{name}</kbd>;
  const actions: readonly Action[] = skill === 'steer' ? ['up', 'left', 'down', 'right'] : [skill];
  const controls = controlsOf(profile, TRACT_CONTROLS).filter(({ action }) => actions.includes(action));
  return <Keys codes={controls.flatMap(({ keys }) => keys[choice] ?? [])} />;
}
