// Files are read in a process of their own, so that none can stall a running game or use up its memory.

import { fork } from 'node:child_process';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/import.ts';
import type { Coded } from '../../messages/format.ts';
import { type Need, type QuizFile, type Reading, SettingNeeded } from '../findings.ts';
import type { Row } from './table.ts';

export interface Job {
  readonly file: QuizFile;
  readonly wants: 'questions' | 'rows';
}

export type Reply = { result: unknown } | { refusal: Coded | string; need?: Need } | { fault: string };

const PATIENCE_MS = 20_000;
const HEAP_MB = 512;

/** The build puts it beside the bundled program. */
const READER = join(import.meta.dirname, 'quiz-reader.mjs');

function ask(job: Job, reader: string): Promise<Reply | undefined> {
  return new Promise((resolve, reject) => {
    const child = fork(reader, {
      execArgv: [`--max-old-space-size=${HEAP_MB}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      timeout: PATIENCE_MS,
    });
    child.on('error', reject);
    child.once('message', (reply: Reply) => {
      resolve(reply);
      child.kill();
    });
    child.once('close', (status) =>
      resolve(status === 1 ? { fault: `${reader} did not start.` } : undefined),
    );
    child.send(job);
  });
}

const oneAtATime = pLimit(1);

export const readApart = (file: QuizFile, reader = READER) =>
  run<Reading>({ file, wants: 'questions' }, reader);

export const rowsApart = (file: QuizFile, reader = READER) =>
  run<Pick<Row, 'cells' | 'afterSpace'>[]>({ file, wants: 'rows' }, reader);

async function run<Result>(job: Job, reader: string): Promise<Result> {
  const reply = await oneAtATime(ask, job, reader);
  if (!reply) throw new Refusal(say.tooHard({ name: job.file.name }));
  if ('result' in reply) return reply.result as Result;
  if ('fault' in reply) throw new Error(reply.fault);
  throw reply.need ? new SettingNeeded(reply.refusal, reply.need) : new Refusal(reply.refusal);
}
