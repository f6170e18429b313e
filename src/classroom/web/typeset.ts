import temml from 'temml';
import 'temml/dist/Temml-Local.css';

/** A macro could blow a short formula up into a page that never finishes. */
const DEFINES_A_MACRO = /\\([gex]?def|let|futurelet|(re)?newcommand|providecommand)(?![a-z])/i;

/** So could a count of columns: Temml makes them all, used or not. */
const ASKS_FOR_MANY_COLUMNS = /align(ed)?at(?!\*?\}\s*\{\d\d?\})/;
const ENDINGS = /\\end\s*\{align/g;

/** Builds MathML through the DOM, which a strict content policy allows. Returns nothing for a bad formula. */
export function typeset(tex: string): Node[] | undefined {
  if (DEFINES_A_MACRO.test(tex) || ASKS_FOR_MANY_COLUMNS.test(tex.replace(ENDINGS, ' '))) return undefined;
  const holder = document.createElement('span');
  try {
    temml.render(tex, holder, { throwOnError: true, trust: false, maxSize: [4, 48], wrap: 'tex' });
  } catch {
    return undefined;
  }
  return Array.from(holder.childNodes);
}
