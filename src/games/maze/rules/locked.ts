// The values that define Maze Duel. They belong to the server, and each stands here and nowhere else.

/** Rises with any change here or in the generator, since saved matches depend on both. */
export const RULES_VERSION = 1;

/** Cells a side. */
export const SIZE = 32;
export const SEAM_PAIRS = 2;
export const EXTRA_PAIRS = 8;
export const LANDMARK_PAIRS = 2;
export const ARTIFACT_PAIRS = 1;

/** Manhattan distance. */
export const LEAST_START_TO_EXIT = 22;
/** These two are by shortest route. */
export const LEAST_START_TO_KEY = 93;
export const LEAST_KEY_TO_EXIT = 84;

export const SIGHT = 3;
export const WIDE_SIGHT = 5;
export const WIDE_SIGHT_MOVES = 10;

export const COOLDOWN_MS = 150;
export const DRAW_WINDOW_MS = 200;
export const ABSENCE_MS = 60_000;
export const COUNTDOWN_MS = 3000;

export const SEED_BYTES = 16;
