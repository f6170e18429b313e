import { type Coded, worded } from '../messages/format.ts';

/** Something that the user can put right. Its message is one plain sentence, shown as it is. */
export class Refusal extends Error {
  /** A refusal that only a terminal shows has none. */
  readonly coded: Coded | undefined;

  constructor(reason: Coded | string) {
    super(worded(reason));
    this.coded = typeof reason === 'string' ? undefined : reason;
  }
}

/** The input was read, and did not pass the check that was asked for. */
export class FailedCheck extends Refusal {}

/** The sentence of a caught refusal. Any other error is thrown again. */
export function reasonIn(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}
