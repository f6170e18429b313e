// The time of a terminal game, in a test's hands. Orders go in among the keys, so the two keep their order
// through any terminal, and a busy machine changes nothing. Until the first order, time is real.

// Each order is a character of Unicode's private area.
export const NO_TIME = 0xe000;
const LONGEST_STEP_MS = 4000;

/** Lets time run by itself again. */
export const RESUME = '\uf000';
/** Has the game send `RECEIPT_CODE` to its terminal once it has done all that came before. */
export const ASK_RECEIPT = '\uf001';
export const RECEIPT_CODE = 7000;

/** Stops time, and moves it on by exactly `ms`. */
export const later = (ms) =>
  String.fromCharCode(NO_TIME + LONGEST_STEP_MS).repeat(ms / LONGEST_STEP_MS) +
  String.fromCharCode(NO_TIME + (ms % LONGEST_STEP_MS));

/** Arguments for Node. */
export const GAME_CLOCK = ['--import', new URL('./game-clock-preload.js', import.meta.url).href];
