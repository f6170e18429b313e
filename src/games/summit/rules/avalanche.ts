import type { Plan } from '../../../classroom/rules/game.ts';
import * as say from '../../../messages/compiled/codes/summit.ts';
import { moveTo } from './climbing.ts';
import { checkpointBelow, isDangerCentre, within, zoneOf } from './mountain.ts';
import { shieldWindowOf } from './options.ts';
import type { Climb, Player, Step } from './state.ts';

export const SHIELD_STREAK = 3;

type ShieldStep = Extract<Step, { kind: 'shield' }>;

/** A player who stands on a checkpoint has nowhere to fall. */
export const canFall = (room: Climb, player: Player): boolean =>
  checkpointBelow(room.options, player.tile) < player.tile;

/** Sweeps the player down, or returns the choice that holds the avalanche until its shield is used or kept. */
export function strike(room: Climb, player: Player, centre: number): ShieldStep | undefined {
  const avalanche = { kind: 'shield', centre, to: checkpointBelow(room.options, player.tile) } as const;
  if (player.shield === 'held') return avalanche;
  sweep(room, player, avalanche);
  return undefined;
}

function sweep(room: Climb, player: Player, { centre, to }: ShieldStep): void {
  moveTo(room, player, to, (move) => ({ type: 'avalanche', centre, ...move }));
}

/** The host's. It breaks into whatever those in its zone are doing, unless they already face one. */
export function planAvalanche(room: Climb, centre: number): Plan {
  if (!isDangerCentre(centre)) return say.notDangerCentre({ tile: centre });
  if (!room.isRunning || room.pace !== 'race') return say.avalancheNeedsClimb;
  const zone = zoneOf(centre, room.options.weather);
  const isFacingOne = ({ id }: Player) => room.steps(id).some(({ kind }) => kind === 'shield');
  const struck = room
    .players()
    .filter((each) => within(zone, each.tile) && canFall(room, each) && !isFacingOne(each));
  return () => {
    room.announce({ type: 'hostAvalanche', centre, struck: struck.length });
    for (const player of struck) {
      const choice = strike(room, player, centre);
      if (!choice) player.swept = room.events.at(-1) ?? null;
      room.interrupt(player.id, choice);
    }
  };
}

export function chooseShield(room: Climb, player: Player, step: ShieldStep, use: boolean): void {
  if (use) {
    player.shield = 'used';
    room.announce({ type: 'shieldUsed', pupil: player.id, centre: step.centre });
  } else sweep(room, player, step);
}

/** Counts an ordinary answer toward the shield. */
export function noteStreak(room: Climb, player: Player, wasRight: boolean): void {
  const counts = within(shieldWindowOf(room.options, room.questionCount), ++player.climbQuestions);
  player.streak = wasRight && counts ? player.streak + 1 : 0;
  if (player.streak < SHIELD_STREAK || player.shield !== 'none') return;
  player.shield = 'held';
  room.announce({ type: 'shieldEarned', pupil: player.id });
}
