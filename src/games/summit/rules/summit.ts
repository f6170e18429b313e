// Summit as the classroom calls it.

import type { Game, Plan } from '../../../classroom/rules/game.ts';
import { at } from '../../../core/lists.ts';
import { clamp } from '../../../core/numbers.ts';
import { outOfTurn } from '../../../messages/compiled/codes/lesson.ts';
import * as say from '../../../messages/compiled/codes/summit.ts';
import { canFall, chooseShield, noteStreak, planAvalanche, strike } from './avalanche.ts';
import { climb, countOn, moveTo, placeCompass, roll, uncoverCompasses } from './climbing.ts';
import { chooseFork, endQuest, FORK_TILES, QUESTS, startQuest } from './fork.ts';
import { dangerAt, SUMMIT_TILE } from './mountain.ts';
import { DEFAULT_OPTIONS, faultInMountain } from './options.ts';
import { isSolved, movableTiles, slide } from './puzzle.ts';
import { pullOf } from './rope.ts';
import {
  AROUND,
  type Choice,
  type Climb,
  type Crowd,
  leadingTile,
  type Player,
  type Step,
  type Summit,
} from './state.ts';
import { offerTunnel } from './tunnel.ts';

/** What a wrong answer costs off the danger tiles, so that blind guessing does not pay. */
const REST_MS = 5000;

/** How many answers each pupil can give in safety once the class has cleared the storm. */
const CALM_ANSWERS = 5;
const MOST_NEIGHBOURS = 3;

function join(room: Climb, id: number): Player {
  const hasDetours = room.pace !== 'together';
  countOn(room, 0, 1);
  return {
    id,
    tile: 0,
    climbQuestions: 0,
    streak: 0,
    shield: 'none',
    compass: hasDetours ? 'ahead' : 'missed',
    compassTile: placeCompass(room),
    forkTile: hasDetours ? roll(room.random, FORK_TILES) : null,
    calm: 0,
    tunnelOffers: 0,
    tunnelJump: 0,
    swept: null,
  };
}

/** Returns how long the player must rest. */
function settleClimb(room: Climb, player: Player, wasRight: boolean): number {
  if (player.tile === SUMMIT_TILE) return 0;
  noteStreak(room, player, wasRight);
  const isCalm = player.calm > 0;
  if (isCalm) player.calm--;
  if (wasRight) {
    const [stride, pull] = [roll(room.random, room.options.stride), pullOf(room, player)];
    climb(room, player, stride + pull, (move) => ({
      type: 'climbed',
      ...move,
      ...(pull > 0 && move.to - move.from > stride && { pull: move.to - move.from - stride }),
    }));
    if (room.steps(player.id).length === 0) offerTunnel(room, player);
    return 0;
  }
  const centre = dangerAt(room.options, player.tile);
  if (centre === undefined || isCalm || !canFall(room, player)) return REST_MS;
  const choice = strike(room, player, centre);
  if (choice) room.steps(player.id).push(choice);
  return 0;
}

/** The strides of a whole set add up to the mountain, and all who get there share the first place. */
function climbTogether(room: Climb, player: Player, round: number, wasRight: boolean): number {
  const heightAfter = (questions: number) => Math.round((SUMMIT_TILE * questions) / room.questionCount);
  const tile = player.tile + heightAfter(round) - heightAfter(round - 1);
  if (wasRight && tile > player.tile) moveTo(room, player, tile, (move) => ({ type: 'climbed', ...move }));
  return 0;
}

function clearStorm(room: Climb): void {
  room.setOptions({ ...room.options, weather: 'sunny' });
  for (const player of room.players()) player.calm = CALM_ANSWERS;
  room.announce({ type: 'stormCleared' });
}

function neighboursOf(crowd: Crowd, { tile }: Player): string {
  let digits = '';
  for (let near = tile + AROUND.from; near <= tile + AROUND.to; near++) {
    // Reading past either end of a list is slow.
    const count = near >= 0 && near < crowd.length ? at(crowd, near) : 0;
    digits += clamp(count - Number(near === tile), 0, MOST_NEIGHBOURS);
  }
  return digits;
}

const answered: Game<Summit>['answered'] = (room, player, { purpose, round, wasRight }) => {
  if (room.pace === 'together') return climbTogether(room, player, round, wasRight);
  if (purpose === 'climb') return settleClimb(room, player, wasRight);
  if (purpose === 'hermit' || purpose === 'forge') {
    if (wasRight && round < QUESTS[purpose].questions) room.ask(player.id, purpose, round + 1);
    else endQuest(room, player, purpose, wasRight);
  } else if (purpose === 'compass') {
    player.compass = wasRight ? 'held' : 'missed';
    room.announce({ type: wasRight ? 'compassWon' : 'compassMissed', pupil: player.id });
  } else if (wasRight) climb(room, player, player.tunnelJump, (move) => ({ type: 'tunnelJumped', ...move }));
  else room.announce({ type: 'tunnelMissed', pupil: player.id });
  return 0;
};

const STEP_FOR: Readonly<Record<Choice['do'], Step['kind']>> = {
  continue: 'story',
  shield: 'shield',
  fork: 'fork',
  quest: 'quest',
  slide: 'puzzle',
  giveUp: 'puzzle',
  tunnel: 'tunnel',
};

function act(room: Climb, player: Player, step: Step, intent: Choice): Plan {
  if (STEP_FOR[intent.do] !== step.kind) return outOfTurn;
  const needsCompass =
    (intent.do === 'fork' && intent.choice === 'compass') ||
    (intent.do === 'quest' && intent.quest === 'puzzle');
  if (needsCompass && player.compass !== 'held') return say.noCompass;
  if (step.kind === 'puzzle' && intent.do === 'slide') {
    if (!movableTiles(step.tiles).includes(intent.tile)) return say.cannotSlide;
    const tiles = slide(step.tiles, intent.tile);
    if (!isSolved(tiles)) return () => Object.assign(step, { tiles });
  }
  return () => choose(room, player, step, intent);
}

function choose(room: Climb, player: Player, step: Step, intent: Choice): void {
  const steps = room.steps(player.id);
  steps.shift();
  if (step.kind === 'shield' && intent.do === 'shield') chooseShield(room, player, step, intent.use);
  if (step.kind === 'puzzle') endQuest(room, player, 'puzzle', intent.do === 'slide');
  if (intent.do === 'fork') chooseFork(room, player, intent.choice);
  // What a choice led to is told before the next thing to do. A quest or a tunnel just begins.
  if (room.events.length > 0) steps.unshift({ kind: 'story', events: [...room.events] });
  if (intent.do === 'quest') startQuest(room, player, intent.quest);
  if (intent.do === 'tunnel' && intent.enter) room.ask(player.id, 'tunnel');
  if (intent.do === 'tunnel' && !intent.enter) room.announce({ type: 'tunnelDeclined', pupil: player.id });
}

const boardRow = ({ tile, shield, compass }: Player): Summit['boardRow'] => ({
  tile,
  hasShield: shield === 'held',
  hasCompass: compass === 'held',
});

export const SUMMIT: Game<Summit> = {
  id: 'summit',
  usualPurpose: 'climb',
  routineEvents: ['climbed'],
  options: {
    defaults: DEFAULT_OPTIONS,
    faultIn: faultInMountain,
    changed: uncoverCompasses,
    byPace: { together: { dangerCentres: [], checkpoints: [], roped: false }, homework: { roped: false } },
  },
  start: () => Array<number>(SUMMIT_TILE + 1).fill(0),
  join,
  leave: (room, { tile }) => countOn(room, tile, -1),
  answered,
  act,
  reward: clearStorm,
  command: (room, { centre }) => planAvalanche(room, centre),
  standing: (crowd, { tile }) => ({
    points: tile,
    ahead: crowd.reduce((sum, count, other) => (other > tile ? sum + count : sum), 0),
  }),
  views: {
    boardRow,
    phone: (crowd, player, { weather, dangerCentres, checkpoints }) => ({
      slope: { weather, dangerCentres, checkpoints },
      leaderTile: leadingTile(crowd),
      neighbours: neighboursOf(crowd, player),
      calm: player.calm,
      streak: player.streak,
      compassTile: player.compass === 'ahead' ? player.compassTile : null,
      forkTile: player.forkTile,
      swept: player.swept,
      ...boardRow(player),
    }),
  },
};
