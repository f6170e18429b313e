import { at } from '../../core/lists.ts';
import { canFall, noteStreak, strike } from '../../games/summit/rules/avalanche.ts';
import { ask, climb, roll } from '../../games/summit/rules/climbing.ts';
import { endQuest, QUESTS } from '../../games/summit/rules/fork.ts';
import { dangerAt } from '../../games/summit/rules/mountain.ts';
import { offerTunnel } from '../../games/summit/rules/tunnel.ts';
import { isRight } from '../../questions/marking.ts';
import type { Response } from '../../questions/question.ts';
import { putBack } from './deck.ts';
import { announce, type Change } from './feed.ts';
import { type Pupil, type QuestionStep, readerOf } from './lesson.ts';

/** What a wrong answer costs off the danger tiles, so that blind guessing does not pay. */
const REST_MS = 5000;

/** Marks the question on the pupil's screen, and puts its feedback there. Null is a time-out. */
export function answer(change: Change, pupil: Pupil, asked: QuestionStep, response: Response | null): void {
  const { game } = change;
  const wasRight = response !== null && isRight(at(game.questions, asked.question), response, readerOf(game));
  const tally = pupil.tallies[asked.question] ?? { asked: 0, right: 0 };
  pupil.tallies[asked.question] = { asked: tally.asked + 1, right: tally.right + Number(wasRight) };
  pupil.totals.asked++;
  pupil.totals.right += Number(wasRight);
  if (!wasRight) putBack(pupil.deck, asked.question);

  pupil.steps.shift();
  let restMs = 0;
  if (asked.purpose !== 'climb') settleSideQuestion(change, pupil, asked, wasRight);
  else if (pupil.arrival === null) restMs = settleClimb(change, pupil, wasRight);
  const events = [...change.events];
  pupil.steps.unshift({ kind: 'feedback', asked, response, wasRight, restUntil: game.now + restMs, events });
}

/** Returns how long the pupil must rest. */
function settleClimb(change: Change, pupil: Pupil, wasRight: boolean): number {
  const { game } = change;
  noteStreak(change, pupil, wasRight);
  if (wasRight) {
    climb(change, pupil, roll(game.random, game.options.stride), (move) => ({ type: 'climbed', ...move }));
    if (pupil.steps.length === 0) offerTunnel(change, pupil);
    return 0;
  }
  const centre = dangerAt(game.options, pupil.tile);
  if (centre === undefined || !canFall(game, pupil)) return REST_MS;
  const choice = strike(change, pupil, centre);
  if (choice) pupil.steps.push(choice);
  return 0;
}

function settleSideQuestion(
  change: Change,
  pupil: Pupil,
  { purpose, round }: QuestionStep,
  wasRight: boolean,
): void {
  if (purpose === 'hermit' || purpose === 'forge') {
    if (wasRight && round < QUESTS[purpose].questions) ask(change.game, pupil, purpose, round + 1);
    else endQuest(change, pupil, purpose, wasRight);
  } else if (purpose === 'compass') {
    pupil.compass = wasRight ? 'held' : 'missed';
    announce(change, { type: wasRight ? 'compassWon' : 'compassMissed', pupil: pupil.id });
  } else if (wasRight) climb(change, pupil, pupil.tunnelJump, (move) => ({ type: 'tunnelJumped', ...move }));
  else announce(change, { type: 'tunnelMissed', pupil: pupil.id });
}
