// Keeps frames from queueing on a slow link. Buffers along the way (ssh's, say) hide how far behind
// the terminal is, so now and then we ask for a status report, which it answers on getting that far.

import { writeSync } from 'node:fs';
import { attempt } from '../attempt.ts';

type Output = typeof process.stdout;

const ASK_STATUS = '\x1b[5n';
const ASK_EVERY_BYTES = 1000;
const MOST_UNANSWERED = 3;
/** An answer can be lost, and that must not freeze the screen for good. */
const ANSWER_TIMEOUT_MS = 2000;

/** Bypasses the stream, which costs more than drawing the frame. Returns how many bytes the terminal took. */
function writeAtOnce(output: Output, text: string): number {
  // A Windows console needs the stream to convert the text.
  if (process.platform === 'win32') return 0;
  // If it is full or has hung up, the stream will wait, or report it.
  return attempt(() => writeSync(output.fd, text)) ?? 0;
}

export class Link {
  /** While the terminal is being handed back, a frame could provoke an answer that lands in the shell. */
  isClosed = false;
  private readonly output: Output;
  private readonly onFree: () => void;
  private bytesSinceAsking = ASK_EVERY_BYTES;
  private unanswered = 0;
  /** A terminal that has never answered is not waited for. */
  private answers = false;
  private answerTimer: NodeJS.Timeout | undefined;
  private onAllAnswered: (() => void) | undefined;

  constructor(output: Output, onFree: () => void) {
    this.output = output;
    this.onFree = onFree;
  }

  get isBusy(): boolean {
    return this.isClosed || this.output.writableLength > 0 || this.isBehind;
  }

  private get isBehind(): boolean {
    return this.answers && this.unanswered >= MOST_UNANSWERED;
  }

  /** Call it only while `isBusy` is false. */
  send(frame: string): void {
    this.bytesSinceAsking += Buffer.byteLength(frame);
    const asks = this.bytesSinceAsking >= ASK_EVERY_BYTES && this.unanswered < MOST_UNANSWERED;
    if (asks) {
      this.bytesSinceAsking = 0;
      this.unanswered++;
    }
    const text = asks ? frame + ASK_STATUS : frame;
    const written = writeAtOnce(this.output, text);
    if (written < Buffer.byteLength(text))
      this.output.write(Buffer.from(text).subarray(written), this.onFree);
    if (this.isBehind) this.answerTimer = setTimeout(() => this.noteAnswer(), ANSWER_TIMEOUT_MS).unref();
  }

  noteAnswer(): void {
    const wasBehind = this.isBehind;
    clearTimeout(this.answerTimer);
    this.answers = true;
    this.unanswered = Math.max(0, this.unanswered - 1);
    if (this.unanswered === 0) this.onAllAnswered?.();
    if (wasBehind) this.onFree();
  }

  /** Sends no more, and waits for what is on its way, in both directions: it must not reach the shell. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.answerTimer);
    if (this.output.writableLength > 0) await new Promise((resolve) => this.output.write('', resolve));
    if (!this.answers || this.unanswered === 0) return;
    await new Promise<void>((resolve) => {
      this.onAllAnswered = resolve;
      setTimeout(resolve, ANSWER_TIMEOUT_MS).unref();
    });
  }

  reopen(): void {
    this.isClosed = false;
    this.unanswered = 0;
  }
}
