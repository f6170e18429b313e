import { useLayoutEffect, useRef } from 'preact/hooks';
import { splitFormulas } from '../../questions/formulas.ts';
import './rich-text.css';

let typesetter: typeof import('./typeset.ts') | undefined;

/** Shows its source until the typesetter has loaded, and for good if the formula is bad. */
function Formula({ tex, source }: { tex: string; source: string }) {
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    let isCurrent = true;
    const draw = () => place.current?.replaceChildren(...(typesetter?.typeset(tex) ?? [source]));
    draw();
    if (!typesetter) {
      import('./typeset.ts').then(
        (loaded) => {
          typesetter = loaded;
          if (isCurrent) draw();
        },
        // Offline for now: the source stays.
        () => {},
      );
    }
    return () => {
      isCurrent = false;
    };
  }, [tex, source]);
  return <span ref={place} class="formula" />;
}

/** A user's text, shown as text, with its `$…$` formulas set. */
export function RichText({ text }: { text: string }) {
  return (
    <span class="rich-text" dir="auto">
      {splitFormulas(text).map((piece, index) =>
        piece.tex === undefined ? piece.text : <Formula key={index} tex={piece.tex} source={piece.text} />,
      )}
    </span>
  );
}
