// The process that `readApart` starts. It reads one file.
import { Refusal } from '../../core/refusal.ts';
import { type QuizFile, SeparatorNeeded } from '../findings.ts';
import type { Reply } from './apart.ts';
import { readQuiz } from './read.ts';

function replyTo(error: unknown): Reply {
  if (error instanceof SeparatorNeeded) return { refusal: error.message, separatorGuess: error.guess };
  return error instanceof Refusal ? { refusal: error.message } : { fault: String(error) };
}

process.on('message', async (file: QuizFile) => {
  process.send?.(await readQuiz(file).then((reading) => ({ reading }), replyTo));
});
