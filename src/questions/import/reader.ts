// The process that `readApart` starts. It reads one file.

import { Refusal } from '../../core/refusal.ts';
import { SettingNeeded } from '../findings.ts';
import type { Job, Reply } from './apart.ts';
import { readQuiz, readRows } from './read.ts';

function replyTo(error: unknown): Reply {
  if (!(error instanceof Refusal)) return { fault: String(error) };
  return {
    refusal: error.coded ?? error.message,
    ...(error instanceof SettingNeeded && { need: error.need }),
  };
}

process.on('message', async ({ file, wants }: Job) => {
  const read = async () => ({ result: wants === 'rows' ? readRows(file) : await readQuiz(file) });
  process.send?.(await read().catch(replyTo));
});
