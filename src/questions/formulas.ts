export interface Piece {
  /** As it was written; for a formula, with its dollar signs. */
  readonly text: string;
  /** The TeX between the dollar signs, if this is a formula. */
  readonly tex?: string;
}

const LONGEST_FORMULA = 400;

/** An escaped dollar sign, a price such as "5$", `$$…$$` as Moodle writes it, or `$…$` that no digit follows. */
const DOLLARS = new RegExp(
  String.raw`\\\$|\d\$|\$\$([^$]{1,${LONGEST_FORMULA}})\$\$|\$(?!\s)((?:\\.|[^\\$\n]){0,${LONGEST_FORMULA}}(?:\\.|[^\s\\$]))\$(?!\d)`,
  'g',
);

/** A formula hugs its dollar signs, so "$5 and $10" has none. `\$` is always a dollar sign. */
export function splitFormulas(source: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  const addTextUpTo = (index: number) => {
    if (index > end) pieces.push({ text: source.slice(end, index).replaceAll('\\$', '$') });
  };
  for (const { 0: text, 1: displayed, 2: inline, index } of source.matchAll(DOLLARS)) {
    const tex = displayed ?? inline;
    if (tex === undefined) continue;
    addTextUpTo(index);
    pieces.push({ text, tex });
    end = index + text.length;
  }
  addTextUpTo(source.length);
  return pieces;
}
