// gauntlet-arcade/progress. Whatever is exported here is promised for good.
export type { Parsed } from '../../core/document.ts';
export { TIERS, type Tier } from '../../core/tiers.ts';
export { clearChallenge, isWaiting } from '../../progress/board.ts';
export type { Achievement, Challenge, GameReport } from '../../progress/challenge.ts';
export { offerChallenge } from '../../progress/discovery.ts';
export { newProfile, type Profile } from '../../progress/profile.ts';
export { formatProfile, parseProfile } from '../../progress/profile-file.ts';
export { type Reward, rewardText, xpForNextLevel } from '../../progress/rewards.ts';
export { type Settlement, settle } from '../../progress/settle.ts';
