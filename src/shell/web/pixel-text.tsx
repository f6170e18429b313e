// The arcade's lettering. Each glyph is seven rows of five pixels, a row to a base-32 digit.
const CHARACTERS = "ABCDEFGHIJKLOPQRSTUVXYZ0123456789!/:×.-'";
const GLYPHS = `
  errvrrr urrurru erooore urrrrru voouoov voouooo foorrrf rrrvrrr ucccccu 3333rre rrusurr oooooov
  errrrre urrruoo errrrud urrurrr fooe33u ucccccc rrrrrre rrrrre4 rre4err rrre666 v36coov
  errrrre 6e6666f u33eoov u33e33u rrrv333 vou333u eoourre v336ccc errerre errf33e ooooo0o 336ccoo 0oo0oo0
  0re4er0 000000o 000u000 oo00000`
  .trim()
  .split(/\s+/);

/** These need more than five pixels. */
const WIDE_GLYPHS: Readonly<Record<string, string>> = {
  M: '1100011 1110111 1111111 1101011 1100011 1100011 1100011',
  N: '110011 111011 111111 110111 110011 110011 110011',
  W: '1100011 1100011 1100011 1101011 1111111 1110111 1100011',
};

/** Drawn outside the seven rows, over or under the letter before. */
const ACCENTS: Readonly<Record<string, string>> = {
  '\u0300': 'm1-3h2v1h1v1h-2v-1h-1z',
  '\u0301': 'm2-3h2v1h-1v1h-2v-1h1z',
  '\u0302': 'm1-3h3v1h1v1h-2v-1h-1v1h-2v-1h1z',
  '\u0303': 'm0-2h5v1h-5z',
  '\u0308': 'm0-2h2v1h-2zm3 0h2v1h-2z',
  '\u0327': 'm2 7h2v2h-3v-1h1z',
};

const HEIGHT = 7;
const SPACE_WIDTH = 3;

interface Outline {
  readonly path: string;
  readonly width: number;
}

/** Each path starts and ends at its glyph's top left corner. */
const traced = new Map<string, Outline>();

function trace(character: string): Outline {
  const rows =
    WIDE_GLYPHS[character]?.split(' ') ??
    [...(GLYPHS[CHARACTERS.indexOf(character)] ?? '')].map((digit) =>
      Number.parseInt(digit, 32).toString(2).padStart(5, '0'),
    );
  const bars = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index: x, 0: { length } }) => `m${x} ${y}h${length}v1h-${length}zm-${x} -${y}`,
    ),
  );
  // Digits share one width, so that a running score does not jitter.
  const width = /\d/.test(character) ? 5 : Math.max(...rows.map((row) => row.lastIndexOf('1') + 1), 0);
  return { path: bars.join(''), width: width || SPACE_WIDTH };
}

function outline(text: string): Outline {
  let path = '';
  let left = 0;
  for (const letter of text.toUpperCase()) {
    const [character = '', accent = ''] = letter.normalize('NFD');
    const glyph = traced.get(character) ?? trace(character);
    traced.set(character, glyph);
    path += `M${left} 0${glyph.path}${ACCENTS[accent] ?? ''}`;
    left += glyph.width + 1;
  }
  return { path, width: Math.max(1, left - 1) };
}

const hasGlyph = (character: string) =>
  `${CHARACTERS} `.includes(character) || character in WIDE_GLYPHS || character in ACCENTS;

/** Sized by the `--pixel` property, and coloured like text. Words that need other letters are set in plain type. */
export function PixelText({ text }: { text: string }) {
  if (![...text.toUpperCase().normalize('NFD')].every(hasGlyph))
    return <span class="pixel-text plain">{text}</span>;
  const { path, width } = outline(text);
  return (
    <span class="pixel-text">
      <span class="unseen">{text}</span>
      <svg aria-hidden="true" viewBox={`0 0 ${width} ${HEIGHT}`} style={{ '--columns': width }}>
        <path d={path} />
      </svg>
    </span>
  );
}
