/** Something that the user can put right. Its message is one plain sentence, shown as it is. */
export class Refusal extends Error {}

/** The input was read, and did not pass the check that was asked for. */
export class FailedCheck extends Refusal {}
