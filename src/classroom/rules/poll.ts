// One question put to the whole class: each of a lesson that goes together, or the most missed of a race.

import { at } from '../../core/lists.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import { shuffledOptions } from '../../questions/option-order.ts';
import type { Response } from '../../questions/question.ts';
import { faultInAnswer, isRightIn, recordAnswer, responseTo } from './answers.ts';
import type { Change } from './change.ts';
import type { Answer, PollMove } from './commands.ts';
import type { Plan } from './game.ts';
import { type Lesson, type Poll, type Pupil, presentPupils } from './lesson.ts';
import { recordsByQuestion } from './report.ts';

/** The poll that the phones show. A race is paused for its poll, and a pause hides any other. */
export const livePoll = ({ poll, pace, phase }: Lesson): Poll | null =>
  phase === (pace === 'race' ? 'paused' : 'climbing') ? poll : null;

function redrawAll(change: Change): void {
  change.touchAll();
  for (const pupil of change.touched) pupil.turn++;
}

export function openPoll(change: Change, question: number, votes?: Poll['votes']): void {
  const { lesson } = change;
  const options = shuffledOptions(at(lesson.questions, question), lesson.random);
  lesson.poll = {
    question,
    options,
    stage: votes ? 'bars' : 'voting',
    votes: votes ?? {},
    earlier: null,
    events: {},
  };
  lesson.ballots++;
  redrawAll(change);
}

/** A pupil's last word on the poll. */
export const voteOf = ({ votes, earlier }: Poll, { id }: Pupil): Response | null =>
  votes[id] ?? earlier?.[id] ?? null;

/** Only now do votes count, so that no view gives the key away sooner. One who is away is charged nothing. */
export function markVotes(change: Change, poll: Poll, chargesSilence: boolean): void {
  const { lesson } = change;
  for (const pupil of presentPupils(lesson)) {
    const given = [poll.earlier?.[pupil.id], poll.votes[pupil.id]].filter((vote) => vote !== undefined);
    if (given.length === 0 && !(chargesSilence && (pupil.isConnected || pupil.isProxy))) continue;
    const marks = (given.length > 0 ? given : [null]).map((vote) =>
      recordAnswer(lesson, pupil, poll.question, vote),
    );
    const before = change.events.length;
    const answer = {
      purpose: lesson.game.usualPurpose,
      round: poll.question + 1,
      wasRight: marks.at(-1) === true,
    };
    lesson.game.answered(change, pupil.player, answer);
    poll.events[pupil.id] = change.events.slice(before);
  }
}

function showKey(change: Change, poll: Poll): void {
  const { lesson } = change;
  const votes = Object.values(poll.votes);
  const right = votes.filter((vote) => isRightIn(lesson, poll.question, vote)).length;
  if (lesson.pace === 'together') markVotes(change, poll, true);
  else if (poll.earlier && 2 * right > votes.length) lesson.game.reward?.(change);
  poll.stage = 'key';
}

/** Each move fits one stage, so a doubled click is refused. */
export function planPollMove(change: Change, go: PollMove): Plan {
  const { lesson } = change;
  const poll = livePoll(lesson);
  const from = { bars: 'voting', again: 'bars', key: 'bars', next: 'key' }[go];
  if (poll?.stage !== from || (go === 'again' && poll.earlier)) return say.pollMoved;
  return () => {
    redrawAll(change);
    if (go === 'bars') poll.stage = 'bars';
    else if (go === 'key') showKey(change, poll);
    else if (go === 'again') {
      Object.assign(poll, { stage: 'voting', earlier: poll.votes, votes: {} });
      lesson.ballots++;
    } else if (lesson.pace === 'together' && poll.question + 1 < lesson.questions.length)
      openPoll(change, poll.question + 1);
    else {
      lesson.poll = null;
      change.setPhase(lesson.pace === 'race' ? 'resume' : 'end');
    }
  };
}

/** The host may change a team's vote; a pupil has one. */
export function planVote({ lesson }: Change, pupil: Pupil, answer: Answer): Plan {
  const poll = livePoll(lesson);
  if (poll?.stage !== 'voting' || (poll.votes[pupil.id] && !pupil.isProxy)) return say.outOfTurn;
  return (
    faultInAnswer(lesson, poll, answer) ??
    (() => {
      poll.votes[pupil.id] = responseTo(lesson, poll, answer);
      pupil.turn++;
    })
  );
}

/** By first tries, of those not yet talked over. */
function mostMissed(lesson: Lesson): number | undefined {
  return [...recordsByQuestion(lesson)]
    .map(([question, records]) => ({
      question,
      misses: records.filter(({ wasFirstRight }) => !wasFirstRight).length,
    }))
    .filter(({ question, misses }) => misses > 0 && !lesson.discussed.includes(question))
    .sort((left, right) => right.misses - left.misses || left.question - right.question)[0]?.question;
}

export function planDiscussion(change: Change): Plan {
  const { lesson } = change;
  if (lesson.pace !== 'race' || lesson.poll || !['climbing', 'paused'].includes(lesson.phase))
    return say.cannot.pause;
  const question = mostMissed(lesson);
  if (question === undefined) return say.nothingToDiscuss;
  return () => {
    const firsts = presentPupils(lesson).flatMap(({ id, tallies }) =>
      tallies[question]?.first ? [[id, tallies[question].first]] : [],
    );
    lesson.phase = 'paused';
    lesson.discussed.push(question);
    openPoll(change, question, Object.fromEntries(firsts));
    change.announce({ type: 'discussed' });
  };
}
