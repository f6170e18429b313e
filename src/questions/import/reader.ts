// The process that `readApart` starts. It reads one file.
import { Refusal } from '../../core/refusal.ts';
import { type QuizFile, SettingNeeded } from '../findings.ts';
import type { Reply } from './apart.ts';
import { readQuiz } from './read.ts';

function replyTo(error: unknown): Reply {
  if (!(error instanceof Refusal)) return { fault: String(error) };
  return {
    refusal: error.coded ?? error.message,
    ...(error instanceof SettingNeeded && { need: error.need }),
  };
}

process.on('message', async (file: QuizFile) => {
  process.send?.(await readQuiz(file).then((reading) => ({ reading }), replyTo));
});
