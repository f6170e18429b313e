import { Field, NumbersInput, RangeInput } from '../../../../classroom/web/host/option-fields.tsx';
import type { Editor } from '../../../../classroom/web/host/screens.ts';
import * as say from '../../../../messages/compiled/summit-board.ts';
import { Tick } from '../../../../shell/web/fields.tsx';
import { Button } from '../../../../shell/web/parts.tsx';
import { SHIELD_STREAK } from '../../rules/avalanche.ts';
import { DANGER_CENTRES, WEATHERS } from '../../rules/mountain.ts';
import { DEFAULT_OPTIONS, MOST_CHECKPOINTS, type Options, shieldWindowOf } from '../../rules/options.ts';

export function MountainFields({
  editor,
  questionCount,
}: {
  editor: Editor<Options>;
  questionCount: number;
}) {
  if (editor.pace === 'together') return null;
  const usual = shieldWindowOf(DEFAULT_OPTIONS, questionCount);
  return (
    <>
      <div>
        <Field editor={editor} name="weather" help={say.weatherHelp[editor.options.weather]}>
          {({ value, set }) =>
            WEATHERS.map((weather) => (
              <Tick
                key={weather}
                group="weather"
                label={say.weathers[weather]}
                value={value === weather}
                set={() => set(weather)}
              />
            ))
          }
        </Field>
        <Field editor={editor} name="dangerCentres" help={say.dangerHelp}>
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
              <Button
                class="quiet"
                label={value.length > 0 ? say.clearZones : say.tickZones}
                onClick={() => set(value.length > 0 ? [] : DANGER_CENTRES)}
              />
            </div>
          )}
        </Field>
        <Field editor={editor} name="checkpoints" help={say.checkpointsHelp({ most: MOST_CHECKPOINTS })}>
          {(control) => <NumbersInput {...control} label={say.options.checkpoints} />}
        </Field>
      </div>
      <div>
        {editor.pace === 'race' && (
          <Field editor={editor} name="roped" help={say.ropedHelp}>
            {({ value, set }) => <Tick value={value === true} set={set} label={say.ropedLabel} />}
          </Field>
        )}
        <Field editor={editor} name="stride" help={say.strideHelp}>
          {(control) => <RangeInput {...control} label={say.options.stride} sentence={say.tileRange} />}
        </Field>
        <Field editor={editor} name="shieldWindow" help={say.shieldHelp({ streak: SHIELD_STREAK })}>
          {(control) => (
            <>
              <RangeInput
                {...control}
                value={control.value ?? usual}
                label={say.options.shieldWindow}
                sentence={say.questionRange}
              />
              <Tick
                label={say.fitToSet}
                value={!control.value}
                set={(fits) => control.set(fits ? null : usual)}
              />
            </>
          )}
        </Field>
        <Field editor={editor} name="tunnelWindow" help={say.tunnelHelp}>
          {(control) => <RangeInput {...control} label={say.options.tunnelWindow} sentence={say.tileRange} />}
        </Field>
      </div>
    </>
  );
}
