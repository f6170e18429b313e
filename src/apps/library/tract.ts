// gauntlet-arcade/tract. Whatever is exported here is promised for good.
export { TIERS, type Tier } from '../../core/tiers.ts';
export {
  createFlight,
  createPilot,
  type Flight,
  type Geometry,
  geometryOf,
  outcome,
  paceOf,
  step,
  type View,
  view,
} from '../../games/tract/embed.ts';
export { checkLevel, type Figures, type LevelCheck as Verdict } from '../../games/tract/levels/check.ts';
export type { Finding } from '../../games/tract/levels/findings.ts';
export { parseLevel } from '../../games/tract/levels/level-file.ts';
export type { Pace } from '../../games/tract/levels/pace.ts';
export { LEVELS } from '../../games/tract/levels/registry.ts';
export type { Controls } from '../../games/tract/rules/controls.ts';
export type { Level } from '../../games/tract/rules/level.ts';
export type { Outcome } from '../../games/tract/rules/run.ts';
export { TICKS_PER_SECOND } from '../../games/tract/rules/time.ts';
