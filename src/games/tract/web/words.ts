import { clockText } from '../../../core/text.ts';
import type { Attack, BossId } from '../rules/balance.ts';
import type { Medal } from '../rules/medals.ts';
import type { Cause } from '../rules/state.ts';

/** Such as "3:07". It rounds up, so a time that missed par never reads as par. */
export const flightTimeText = (seconds: number): string => clockText(Math.max(0, Math.ceil(seconds - 1e-6)));

/** By level id. */
export const BRIEFINGS: Readonly<Record<string, string>> = {
  L1_mouth: 'Mind the teeth, dodge the tongue, and get yourself swallowed.',
  L2_esophagus: 'Three tight places on the long way down, and something is coming back up.',
  L3_stomach: 'A sea of acid, with a Guardian at the only door.',
  L4_small_intestine: 'Fast, winding and furred with villi. Something long lives here.',
  L5_colon: 'Crowded, dark and, at the far end, blocked.',
};

export const ENDING =
  'Daylight. Behind you the giant sighs, turns over, and sleeps well for the first time in a hundred ' +
  'years. The apothecary is waiting with a long pair of tongs. She will pay you, she says, after the bath.';

export const MEDAL_NAMES: Readonly<Record<Medal, string>> = {
  time: 'Time',
  score: 'Score',
  samples: 'Samples',
};

export const BOSSES: Readonly<Record<BossId, { name: string; pressure: string; threat: string }>> = {
  guardian: { name: 'Guardian', pressure: 'You dissolve in', threat: 'Your coat is wearing off. Be quick!' },
  tapeworm: { name: 'Tapeworm', pressure: 'Escapes in', threat: 'Boost after it, or it gets away!' },
  blockage: { name: 'Blockage', pressure: 'Bursts in', threat: 'No coat stops this. Break it in time!' },
};

export const WARNINGS: Readonly<Record<Attack, string>> = {
  spit: 'Acid spit: move or roll',
  sweep: 'Sweep: get off its line',
  clench: 'Clench: fly to the opening',
  lash: 'Lash: get out from under it',
  eggs: 'Eggs: shoot them down',
  coil: 'Coil: thread the loop',
  rubble: 'Rubble: leave the marks',
  crush: 'Crush: find the gap',
  gas: 'Gas: steer against it',
};

export const DEATHS: Readonly<Record<Cause, string>> = {
  wall: 'Scraped to pieces on the wall',
  foe: 'Rammed by a microbe',
  glob: 'Hit by spit: a roll sends it back',
  teeth: 'Chewed',
  tongue: 'Licked',
  saliva: 'Drowned in saliva',
  valve: 'Caught in a valve',
  lump: 'Flew into lunch',
  villus: 'Swatted by a villus',
  acid: 'Dissolved in acid',
  current: 'Swept away',
  surge: 'Caught by the reflux',
  sweep: 'Cut down by the sweep',
  clench: 'Caught in the clench',
  lash: 'Lashed',
  coil: 'Caught in the coil',
  rubble: 'Buried in rubble',
  crush: 'Crushed',
  gas: 'Gassed',
  worn: 'The hull wore through',
  escaped: 'The Tapeworm got away',
  doom: 'Out of time: the Blockage burst',
};
