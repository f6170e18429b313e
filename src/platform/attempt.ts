/** Undefined if `work` throws. For where the cause of a failure would change nothing. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
