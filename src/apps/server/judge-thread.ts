// The entry point of the thread that judges replays. It is built as a file of its own.
import { parentPort } from 'node:worker_threads';
import { FailedCheck, Refusal } from '../../core/refusal.ts';
import { type Case, judge, type Verdict } from '../../games/runner/room/judge.ts';

export type Answer = { verdict: Verdict } | { status: number; refusal: string };

function answer(posted: Case): Answer {
  try {
    return { verdict: judge(posted) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: error instanceof FailedCheck ? 422 : 400, refusal: error.message };
  }
}

parentPort?.on('message', (posted: Case) => parentPort?.postMessage(answer(posted)));
