// `--scale` multiplies each benchmark's size. Work that grows as it should costs the same a unit at any scale.

export const SCALE = Number(process.env.BENCH_SCALE ?? 1);

/** `most` is a limit of the product or of the machine. */
export function scaled(usual, most = Number.POSITIVE_INFINITY) {
  const wanted = Math.max(1, Math.round(usual * SCALE));
  if (wanted > most) console.log(`  A size of ${wanted} is held to its limit of ${most}.`);
  return Math.min(wanted, most);
}
