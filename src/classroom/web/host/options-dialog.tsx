import { useState } from 'preact/hooks';
import { sameData } from '../../../core/hash.ts';
import * as say from '../../../messages/compiled/host.ts';
import { Select, Tick } from '../../../shell/web/fields.tsx';
import { ARRIVALS_TO_END, ENDINGS, type LessonOptions, MOST_TEAMS } from '../../rules/options.ts';
import { optionsFor } from '../../rules/pace.ts';
import { GuardedButton } from '../taps.tsx';
import type { DialogProps, GameProps } from './live-game.ts';
import { Field, NumberInput } from './option-fields.tsx';
import { Modal } from './parts.tsx';
import { type Editor, useScreens } from './screens.ts';

const TEAM_CHOICES = Array.from({ length: MOST_TEAMS }, (_, index) => index && index + 1).map(
  (teams) => [teams, say.teamCount({ teams })] as const,
);

function wouldEnd({ game, view }: GameProps, { ending, minutes }: LessonOptions): boolean {
  if (view.phase === 'lobby' || ending === 'host') return false;
  const sinceView = view.phase === 'climbing' ? performance.now() - game.viewAt : 0;
  if (ending === 'time') return view.climbedMs + sinceView >= minutes * 60_000;
  const atTop = game.present.filter(({ arrival }) => arrival !== null).length;
  return atTop > 0 && atTop >= Math.min(ARRIVALS_TO_END[ending], game.present.length);
}

function EndingFields({ editor }: { editor: Editor }) {
  const { endings } = useScreens().words;
  const endingChoices = ENDINGS.map((ending) => [ending, endings[ending]] as const);
  return (
    <>
      <Field editor={editor} name="ending">
        {({ value, set, marks }) => (
          <Select {...{ value, set, ...marks }} aria-label={say.options.ending} choices={endingChoices} />
        )}
      </Field>
      <Field editor={editor} name="minutes" also={{ ending: 'time' }} help={say.minutesHelp(endings)}>
        {(control) =>
          say.minutesField({ field: () => <NumberInput {...control} label={say.minutesLabel} /> })
        }
      </Field>
    </>
  );
}

function LessonFields({ editor }: { editor: Editor }) {
  const { pace } = editor;
  return (
    <div>
      {pace === 'race' && <EndingFields editor={editor} />}
      {pace !== 'together' && (
        <Field editor={editor} name="timeLimits">
          {(control) => <Tick {...control} label={say.timeEach} />}
        </Field>
      )}
      {pace !== 'homework' && (
        <Field editor={editor} name="teams" help={say.teamsHelp}>
          {({ value, set, marks }) => (
            <Select {...{ value, set, ...marks }} aria-label={say.options.teams} choices={TEAM_CHOICES} />
          )}
        </Field>
      )}
      <Field editor={editor} name="silencesPhones">
        {({ value, set }) => <Tick value={value === true} set={set} label={say.silence} />}
      </Field>
      <Field editor={editor} name="namesSetbacks">
        {({ value, set }) => <Tick value={value !== false} set={set} label={say.nameSetbacks} />}
      </Field>
      <Field editor={editor} name="generatedNames">
        {(control) => <Tick {...control} label={say.giveNames} />}
      </Field>
      <Field editor={editor} name="filtersNames" help={say.filterHelp}>
        {(control) => <Tick {...control} label={say.refuseRude} />}
      </Field>
    </div>
  );
}

export function OptionsDialog({ onClose, ...props }: DialogProps) {
  const { rules, usualOptions, Forecast, Options } = useScreens();
  const { game, view } = props;
  const defaults = optionsFor(rules, view.pace, view.pace === 'race' ? usualOptions : {});
  const [resets, setResets] = useState(0);
  const [beforeReset, setBeforeReset] = useState<LessonOptions>();
  const undo = sameData(view.options, defaults) ? beforeReset : undefined;
  const editor: Editor = {
    pace: view.pace,
    options: view.options,
    wouldEnd: (change) => 'ending' in change && wouldEnd(props, { ...view.options, ...change }),
    apply: (options) => game.send({ type: 'options', options }),
    // The server's clock may be a moment behind this page's, and the button must not depend on that.
    applyAndEnd: (options) => editor.apply(options) && game.send({ type: 'end' }),
  };
  function reset() {
    editor.apply(undo ?? defaults);
    setBeforeReset(undo ? undefined : view.options);
    setResets(resets + 1);
  }
  return (
    <Modal title={say.optionsTitle} isWide onClose={onClose}>
      <div class="host-row options-head">
        {view.pace === 'race' && <Forecast {...props} />}
        {view.phase === 'lobby' && (
          <GuardedButton onClick={reset}>{undo ? say.undoDefaults : say.restoreDefaults}</GuardedButton>
        )}
      </div>
      <div key={resets} class="options">
        <LessonFields editor={editor} />
        <Options editor={editor} questionCount={view.questionCount} />
      </div>
    </Modal>
  );
}
