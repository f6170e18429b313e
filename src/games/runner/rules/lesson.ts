import { at } from '../../../core/lists.ts';
import type { RunLesson } from '../../../core/playback.ts';
import { findBlame } from './blame.ts';
import { jumpMemory } from './body.ts';
import { protects } from './endless/track.ts';
import type { Game } from './game.ts';
import { type Hazard, measureArc, type Timetable, timetableOf } from './hazards.ts';
import { type Miss, missOf } from './miss.ts';
import { bestPlan, middleOf, type Plan, planInputs } from './plan.ts';
import { newPlayback } from './playback.ts';
import { wholeSetup } from './recording.ts';
import { isEndlessSetup, type Setup } from './run.ts';

const LEAD_IN_TICKS = 90;
const LEAD_OUT_TICKS = 45;
/** How many jumps before the crash are searched for its cause. */
const LOOK_BACK = 60;
/** How many obstacles after the crash the correction tries to leave room for. */
const LOOK_AHEAD = 2;

export function lessonOf(game: Game): RunLesson<Setup, Miss> | undefined {
  const { run } = game;
  if (run.result !== 'loss') return undefined;
  const setup = wholeSetup(game.setup, run.distance);
  const { hazards, airTicks } = playersTimetable(setup);
  const { ready, takeOffs } = retrace(game, setup, airTicks);
  const faced = hazards.slice(0, run.passed + 1).filter(({ contact }) => contact.first >= ready - 1);
  const blame = findBlame({ hazards: faced, airTicks, ready }, takeOffs);
  const miss = missOf(game, blame);

  const beyond = hazards.slice(run.passed + 1);
  const correction = correct(blame.ahead, miss, beyond);
  if (!correction) return undefined;
  const cut = Math.max(1, blame.ahead.ready - jumpMemory(run.tuning));
  const inputs = [
    ...game.inputs.filter(([tick]) => tick < cut),
    ...planInputs(correction.plan, middleOf, cut),
  ];
  const first = Math.max(0, Math.min(miss.room.first, miss.pressedAt ?? run.tick) - LEAD_IN_TICKS);
  const unplanned = beyond[correction.beyond]?.contact.first ?? Number.POSITIVE_INFINITY;
  const last = Math.min(at(hazards, run.passed).contact.last + LEAD_OUT_TICKS, unplanned - 1);
  return { miss, setup, inputs, scene: { first, last } };
}

/** Unlike a proof, a player may use coyote time. */
function playersTimetable(setup: Setup): Timetable {
  const arc = measureArc(setup.tuning);
  const pit = { ...arc.clear.pit, first: -setup.tuning.coyoteTicks };
  const obstacles = isEndlessSetup(setup) ? (setup.track?.obstacles ?? []) : setup.obstacles;
  return timetableOf(obstacles, setup.tuning, { ...arc, clear: { ...arc.clear, pit } });
}

/** The latest take-offs with no power-up to protect them, and when the runner stood ready for the first. */
function retrace(game: Game, setup: Setup, airTicks: number): { ready: number; takeOffs: number[] } {
  const playback = newPlayback(setup, game.inputs);
  const { run } = playback;
  let ready: number | null = 1;
  let takeOffs: number[] = [];
  while (!run.result) {
    const wasOnGround = run.body.onGround;
    playback.playTo(run.tick + 1);
    if (protects(run.endless?.power ?? null)) [ready, takeOffs] = [null, []];
    else if (ready === null) ready = run.body.onGround ? run.tick + 1 : null;
    else if (wasOnGround && !run.body.onGround) takeOffs.push(run.tick);
  }
  const forgotten = takeOffs.at(-LOOK_BACK - 1);
  return {
    ready: forgotten === undefined ? (ready ?? 1) : forgotten + airTicks,
    takeOffs: takeOffs.slice(-LOOK_BACK),
  };
}

function correct(
  ahead: Timetable,
  miss: Miss,
  later: readonly Hazard[],
): { plan: Plan; beyond: number } | undefined {
  // Holding the jump to the room that the player is told of keeps the picture and the words in step.
  const target = miss.move === 'jump' ? ahead.hazards.find((hazard) => !hazard.duckable) : undefined;
  const hazards = ahead.hazards.map((hazard) =>
    hazard === target ? { ...hazard, takeOffs: miss.room } : hazard,
  );
  for (let beyond = LOOK_AHEAD; beyond >= 0; beyond--) {
    const plan = bestPlan({ ...ahead, hazards: [...hazards, ...later.slice(0, beyond)] });
    if (plan) return { plan, beyond };
  }
  return undefined;
}
