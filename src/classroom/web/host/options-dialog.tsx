import { useState } from 'preact/hooks';
import { sameData } from '../../../core/hash.ts';
import { SHIELD_STREAK } from '../../../games/summit/rules/avalanche.ts';
import { DANGER_CENTRES, SUMMIT_TILE, WEATHERS } from '../../../games/summit/rules/mountain.ts';
import {
  DEFAULT_OPTIONS,
  MOST_CHECKPOINTS,
  type Options,
  shieldWindowOf,
} from '../../../games/summit/rules/options.ts';
import { ExpectedLength } from '../../../games/summit/web/host/expected-length.tsx';
import { ENDING_TEXTS, WEATHER_NAMES } from '../../../games/summit/web/host/sentences.ts';
import { ARRIVALS_TO_END, ENDINGS, MOST_TEAMS } from '../../rules/options.ts';
import { GuardedButton } from '../taps.tsx';
import type { DialogProps, GameProps } from './live-game.ts';
import { Choice, type Editor, Field, NumberInput, RangeInput, Tick, TilesInput } from './option-fields.tsx';
import { Modal } from './parts.tsx';

const ENDING_CHOICES = ENDINGS.map((ending) => [ending, ENDING_TEXTS[ending]] as const);
const TEAM_CHOICES = Array.from({ length: MOST_TEAMS }, (_, index) =>
  index === 0 ? ([0, 'No teams'] as const) : ([index + 1, `${index + 1} teams`] as const),
);

const WEATHER_HELP = {
  sunny: 'Each danger zone is one tile.',
  snow: 'Each danger zone grows one tile downhill.',
  blizzard: 'Each danger zone grows one tile both ways.',
};

function wouldEnd({ game, view }: GameProps, { ending, minutes }: Options): boolean {
  if (view.phase === 'lobby' || ending === 'host') return false;
  const sinceView = view.phase === 'climbing' ? performance.now() - game.viewAt : 0;
  if (ending === 'time') return view.climbedMs + sinceView >= minutes * 60_000;
  const atTop = game.present.filter(({ tile }) => tile === SUMMIT_TILE).length;
  return atTop > 0 && atTop >= Math.min(ARRIVALS_TO_END[ending], game.present.length);
}

function TheGame({ editor }: { editor: Editor }) {
  return (
    <div>
      <Field editor={editor} name="ending">
        {(control) => <Choice {...control} label="Ending" choices={ENDING_CHOICES} />}
      </Field>
      <Field
        editor={editor}
        name="minutes"
        also={{ ending: 'time' }}
        help={`Changing it chooses the ending “${ENDING_TEXTS.time}”.`}
      >
        {(control) => (
          <>
            <NumberInput {...control} label="Time limit in minutes" /> minutes
          </>
        )}
      </Field>
      <Field
        editor={editor}
        name="stride"
        help="How far a right answer climbs. Longer strides make a shorter game."
      >
        {(control) => <RangeInput {...control} label="Stride" unit="Tiles" />}
      </Field>
      <Field editor={editor} name="timeLimits">
        {(control) => <Tick {...control} label="Time each question" />}
      </Field>
      <Field editor={editor} name="teams" help="Teams rank by mean height. A change deals them afresh.">
        {(control) => <Choice {...control} label="Teams" choices={TEAM_CHOICES} />}
      </Field>
    </div>
  );
}

function TheMountain({ editor }: { editor: Editor }) {
  return (
    <div>
      <Field editor={editor} name="weather" help={WEATHER_HELP[editor.options.weather]}>
        {({ value, set }) =>
          WEATHERS.map((weather) => (
            <label key={weather} class="tick">
              <input type="radio" name="weather" checked={value === weather} onChange={() => set(weather)} />
              {WEATHER_NAMES[weather]}
            </label>
          ))
        }
      </Field>
      <Field editor={editor} name="dangerCentres" help="A wrong answer on one starts an avalanche.">
        {({ value, set }) => (
          <div class="centres">
            {DANGER_CENTRES.map((centre) => (
              <Tick
                key={centre}
                label={String(centre)}
                value={value.includes(centre)}
                set={(isOn) =>
                  set(DANGER_CENTRES.filter((each) => (each === centre ? isOn : value.includes(each))))
                }
              />
            ))}
            <button type="button" class="quiet" onClick={() => set(value.length > 0 ? [] : DANGER_CENTRES)}>
              {value.length > 0 ? 'Clear all zones' : 'Tick all zones'}
            </button>
          </div>
        )}
      </Field>
      <Field
        editor={editor}
        name="checkpoints"
        help={`Up to ${MOST_CHECKPOINTS} tiles at which avalanches stop.`}
      >
        {(control) => <TilesInput {...control} label="Checkpoints" />}
      </Field>
    </div>
  );
}

function ThePupils({ editor, questionCount }: { editor: Editor; questionCount: number }) {
  const usual = shieldWindowOf(DEFAULT_OPTIONS, questionCount);
  return (
    <div>
      <Field
        editor={editor}
        name="shieldWindow"
        help={`${SHIELD_STREAK} right in a row among these earns a shield.`}
      >
        {(control) => (
          <>
            <RangeInput {...control} value={control.value ?? usual} label="Shield window" unit="Questions" />
            <Tick
              label="Fit to the question set"
              value={!control.value}
              set={(fits) => control.set(fits ? null : usual)}
            />
          </>
        )}
      </Field>
      <Field editor={editor} name="tunnelWindow" help="Where short cuts open, most often for those behind.">
        {(control) => <RangeInput {...control} label="Tunnel window" unit="Tiles" />}
      </Field>
      <Field editor={editor} name="generatedNames">
        {(control) => <Tick {...control} label="Give newcomers a name" />}
      </Field>
      <Field editor={editor} name="filtersNames" help="Turn it off if it stops a real name.">
        {(control) => <Tick {...control} label="Refuse rude names" />}
      </Field>
    </div>
  );
}

export function OptionsDialog({ onClose, ...props }: DialogProps) {
  const { game, view } = props;
  const [resets, setResets] = useState(0);
  const [beforeReset, setBeforeReset] = useState<Options>();
  const undo = sameData(view.options, DEFAULT_OPTIONS) ? beforeReset : undefined;
  const editor: Editor = {
    options: view.options,
    wouldEnd: (change) => 'ending' in change && wouldEnd(props, { ...view.options, ...change }),
    apply: (options) => game.send({ type: 'options', options }),
    // The server's clock may be a moment behind this page's, and the button must not depend on that.
    applyAndEnd: (options) => editor.apply(options) && game.send({ type: 'end' }),
  };
  function reset() {
    editor.apply(undo ?? DEFAULT_OPTIONS);
    setBeforeReset(undo ? undefined : view.options);
    setResets(resets + 1);
  }
  return (
    <Modal title="Options" isWide onClose={onClose}>
      <div class="host-row options-head">
        <ExpectedLength {...props} />
        {view.phase === 'lobby' && (
          <GuardedButton onClick={reset}>{undo ? 'Bring back my options' : 'Restore defaults'}</GuardedButton>
        )}
      </div>
      <div key={resets} class="options">
        <TheGame editor={editor} />
        <TheMountain editor={editor} />
        <ThePupils editor={editor} questionCount={view.questionCount} />
      </div>
    </Modal>
  );
}
