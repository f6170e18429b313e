// Replays are parsed and played on another thread, one at a time, so that live rooms never wait for them.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import * as say from '../../../messages/compiled/codes/leaderboard.ts';
import { HttpRefusal } from '../../../platform/http/middleware.ts';
import type { Post, Ruling, VerifiedRun } from './judge.ts';

const MOST_WAITING = 1000;
const MOST_WAITING_BYTES = 16_000_000;
const THREAD_HEAP_MB = 256;

/** `threadFile` is the built `judge-thread.ts`. The thread starts with the first post, and again if it dies. */
export function judgeQueue(threadFile: string): (post: Post) => Promise<VerifiedRun> {
  let thread: Worker | undefined;
  const queue = pLimit(1);
  let waitingBytes = 0;

  async function send(post: Post): Promise<Ruling> {
    thread ??= new Worker(threadFile, { resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB } });
    thread.postMessage(post);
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

  return async (post) => {
    const bytes = post.body.length;
    if (queue.activeCount + queue.pendingCount >= MOST_WAITING || waitingBytes + bytes > MOST_WAITING_BYTES)
      throw new HttpRefusal(503, say.busy);
    waitingBytes += bytes;
    const ruling = await queue(send, post).finally(() => (waitingBytes -= bytes));
    if ('refusal' in ruling) throw new HttpRefusal(ruling.status, ruling.refusal);
    return ruling.run;
  };
}
