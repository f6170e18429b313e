import * as say from '../../../messages/compiled/pupil.ts';
import { useRedraw } from '../../../shell/web/parts.tsx';
import type { PhoneScreens } from './screens.ts';
import { choose, supports } from './supports.ts';

/** Undefined until the pupil has chosen, and the game then deals one. */
export const chosenLook = ({ looks }: PhoneScreens): number | undefined =>
  Number.isInteger(supports.look) && supports.look >= 0 ? supports.look % looks : undefined;

export function Looks({ screens }: { screens: PhoneScreens }) {
  const redraw = useRedraw();
  function pick(look: number): void {
    choose({ look });
    redraw();
  }
  return (
    <fieldset class="looks" data-repeats>
      <legend>{say.pickLook}</legend>
      {Array.from({ length: screens.looks }, (_, look) => (
        <button
          key={look}
          type="button"
          aria-label={say.look({ number: look + 1 })}
          aria-pressed={look === chosenLook(screens)}
          onClick={() => pick(look)}
        >
          <screens.Figure look={look} />
        </button>
      ))}
    </fieldset>
  );
}
