import { useLayoutEffect, useRef } from 'preact/hooks';
import { splitFormulas } from '../../questions/formulas.ts';
import { useRedraw } from '../../shell/web/parts.tsx';
import './rich-text.css';

let typesetter: typeof import('./typeset.ts') | undefined;

async function loadTypesetter(): Promise<void> {
  typesetter = await import('./typeset.ts');
}

/** Shows its source until the typesetter has loaded, and for good if the formula is bad. */
function Formula({ tex, source }: { tex: string; source: string }) {
  const place = useRef<HTMLSpanElement>(null);
  const redraw = useRedraw();
  useLayoutEffect(() => {
    place.current?.replaceChildren(...(typesetter?.typeset(tex) ?? [source]));
    // Offline for now, the source stays.
    if (!typesetter) loadTypesetter().then(redraw, () => {});
  }, [tex, source, typesetter]);
  return <span ref={place} class="formula" dir="ltr" />;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** By the first letter outside any formula, in the first of `texts` that has one. */
export function directionOf(...texts: readonly string[]): 'ltr' | 'rtl' {
  const prose = texts.flatMap(splitFormulas).filter(({ tex }) => tex === undefined);
  const [letter = ''] = /\p{L}/u.exec(prose.map(({ text }) => text).join('')) ?? [];
  return RIGHT_TO_LEFT.test(letter) ? 'rtl' : 'ltr';
}

/** A user's text, shown as text, with its `$…$` formulas set. */
export function RichText({ text }: { text: string }) {
  return (
    <span class="rich-text" dir={directionOf(text)}>
      {splitFormulas(text).map((piece, index) =>
        piece.tex === undefined ? piece.text : <Formula key={index} tex={piece.tex} source={piece.text} />,
      )}
    </span>
  );
}
