// Replays are parsed and played on another thread, one at a time, so that live rooms never wait for them.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Answer } from '../../../apps/server/judge-thread.ts';
import type { Case, Verdict } from '../../../games/runner/room/judge.ts';
import { HttpRefusal } from '../../../platform/http/middleware.ts';

const MOST_WAITING = 1000;
const MOST_WAITING_BYTES = 16_000_000;
const THREAD_HEAP_MB = 256;

/** `threadFile` is the built `judge-thread.ts`. The thread starts with the first post, and again if it dies. */
export function judgeQueue(threadFile: string): (posted: Case) => Promise<Verdict> {
  let thread: Worker | undefined;
  const queue = pLimit(1);
  let waitingBytes = 0;

  async function hear(posted: Case): Promise<Answer> {
    thread ??= new Worker(threadFile, { resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB } });
    thread.postMessage(posted);
    try {
      return (await once(thread, 'message'))[0];
    } catch (error) {
      thread = undefined;
      throw error;
    } finally {
      // An idle thread must not keep a stopped server alive.
      thread?.unref();
    }
  }

  return async (posted) => {
    const bytes = posted.body.length;
    if (queue.activeCount + queue.pendingCount >= MOST_WAITING || waitingBytes + bytes > MOST_WAITING_BYTES) {
      throw new HttpRefusal(503, 'The server is busy checking other runs, so try again in a moment.');
    }
    waitingBytes += bytes;
    const answer = await queue(hear, posted).finally(() => (waitingBytes -= bytes));
    if ('refusal' in answer) throw new HttpRefusal(answer.status, answer.refusal);
    return answer.verdict;
  };
}
