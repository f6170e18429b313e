// WCAG's count of flashes.

/** WCAG's least area for a flash is about a 36th of the screen. */
export const GRID = 6;

/** A flash is a pair of opposite changes, each of at least `least`: by default, a tenth of full luminance. */
export function mostFlashesInASecond(values, frameMs, least = 0.1) {
  const turns = [];
  let [low, high, direction] = [values[0], values[0], 0];
  values.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const hasRisen = direction <= 0 && value - low >= least;
    if (!hasRisen && !(direction >= 0 && high - value >= least)) return;
    [low, high, direction] = [value, value, hasRisen ? 1 : -1];
    turns.push(frame * frameMs);
  });
  return Math.max(0, ...turns.map((from) => turns.filter((ms) => ms >= from && ms < from + 1000).length)) / 2;
}
