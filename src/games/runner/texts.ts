import { counted } from '../../core/text.ts';
import { tierTitle } from '../../core/tiers.ts';
import * as challenge from '../../messages/compiled/runner-challenge.ts';
import type { Biome } from './rules/endless/ramp.ts';
import type { Power } from './rules/endless/track.ts';
import { TICK_MS } from './rules/field.ts';
import type { Miss } from './rules/miss.ts';
import { isEndlessMode, type Mode, type Run, scoreOf } from './rules/modes.ts';
import { itemOf } from './rules/ring.ts';

export const FORFEIT_PROMPT = 'Press Esc again to forfeit...';

export const BIOME_NAMES: Readonly<Record<Biome, string>> = {
  dungeon: 'The Dungeon',
  cavern: 'Crystal Cavern',
  ruins: 'Sunken Ruins',
  forge: 'The Forge',
};

export const POWER_NAMES: Readonly<Record<Power, string>> = {
  magnet: 'Magnet',
  shield: 'Shield',
  jetpack: 'Jetpack',
};

export function modeTitle(mode: Mode): string {
  if (!isEndlessMode(mode)) return tierTitle(mode);
  return mode === 'daily' ? 'Daily' : 'Endless';
}

export function scoreText(run: Run): string {
  return run.endless ? `Score: ${scoreOf(run)}` : `Score: ${run.passed}/${run.obstacles.laid}`;
}

/** The overlay of a decided run. */
export function endingOf(run: Run): { title: string; message: string } {
  if (run.endless) {
    const tally = `${counted(Math.floor(run.distance), 'column')} + ${counted(run.endless.coins, 'coin')}`;
    const fell = run.result === 'loss' && itemOf(run.obstacles, run.passed)?.kind === 'pit';
    return { title: fell ? 'Into the pit' : 'Run over', message: `${tally} = ${scoreOf(run)}` };
  }
  if (run.result === 'win') {
    return {
      title: 'Victory!',
      message: `You survived the gauntlet! ${run.passed}/${run.obstacles.laid} traps dodged.`,
    };
  }
  const hit = `Hit a trap after dodging ${run.passed}. The gauntlet claims another.`;
  return { title: 'Defeated', message: run.result === 'loss' ? hit : challenge.story.log.forfeit };
}

export function missText({ kind, ms }: Miss): string {
  return {
    jumpEarly: `You jumped ${ms} ms too early.`,
    jumpLate: `You jumped ${ms} ms too late.`,
    noJump: 'That one needed a jump.',
    duckLate: `You ducked ${ms} ms too late.`,
    stoodEarly: `You stood up ${ms} ms too early.`,
    noDuck: 'That one needed a duck.',
    duckInstead: 'That one needed a duck, not a jump.',
  }[kind];
}

export function roomText({ move, room }: Miss): string {
  const ms = (room.last - room.first + 1) * TICK_MS;
  return move === 'jump' ? `The jump had ${ms} ms of room.` : `Stay down for the ${ms} ms that it passes.`;
}
