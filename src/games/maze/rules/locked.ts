// The values that define Maze Duel. They belong to the server, and each stands here and nowhere else.

/** Rises with any change here or in the generator, since saved matches depend on both. */
export const RULES_VERSION = 1;

export interface Variant {
  /** Cells a side. */
  readonly size: number;
  readonly seamPairs: number;
  readonly extraPairs: number;
  /** Manhattan distance. */
  readonly leastStartToExit: number;
  /** These two are by shortest route. */
  readonly leastStartToKey: number;
  readonly leastKeyToExit: number;
  readonly wideMoves: number;
  /** The key brings the compass with it. */
  readonly hasGuidingKey: boolean;
  readonly roundsToWin: number;
  /** Between two rounds, before the countdown. */
  readonly breakMs: number;
  /**
   * The four middle cells, which are then the only way between the halves. Its artifacts are one flame, for whoever comes
   * first. Each key lies across it from its owner's start, at most `keyReach` from it by Manhattan distance.
   */
  readonly hall?: { readonly keyReach: number };
}

export const CLASSIC: Variant = {
  size: 32,
  seamPairs: 2,
  extraPairs: 8,
  leastStartToExit: 22,
  leastStartToKey: 93,
  leastKeyToExit: 84,
  wideMoves: 10,
  hasGuidingKey: false,
  roundsToWin: 1,
  breakMs: 0,
};

export const SPRINT_KEY_REACH = 6;

export const SPRINT: Variant = {
  size: 20,
  seamPairs: 1,
  extraPairs: 18,
  leastStartToExit: 8,
  leastStartToKey: 40,
  leastKeyToExit: 30,
  wideMoves: 40,
  hasGuidingKey: true,
  roundsToWin: 2,
  breakMs: 5000,
  hall: { keyReach: SPRINT_KEY_REACH },
};

/** A maze of any other size is judged as a classic one, and so refused. */
export const variantOf = ({ width }: { readonly width: number }): Variant =>
  width === SPRINT.size ? SPRINT : CLASSIC;

export const LANDMARK_PAIRS = 2;
export const ARTIFACT_PAIRS = 1;

export const SIGHT = 3;
export const WIDE_SIGHT = 5;
/** In a Sprint, a player is told when the rival has their key and is this near their exit, by Manhattan distance. */
export const NEAR_EXIT = 4;

export const COOLDOWN_MS = 150;
export const DRAW_WINDOW_MS = 200;
export const ABSENCE_MS = 60_000;
export const COUNTDOWN_MS = 3000;

export const SEED_BYTES = 16;
