import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import * as names from '../../../messages/compiled/drills.ts';
import * as say from '../../../messages/compiled/library.ts';
import { newToken } from '../../../platform/token.ts';
import { DRILL_LEVELS, DRILL_TOPICS, type Drill, drillId } from '../../../questions/drills/drill-id.ts';
import { makeDrill } from '../../../questions/drills/make-drill.ts';
import type { SetSummary } from '../../../questions/findings.ts';
import { Tick } from '../../../shell/web/fields.tsx';
import { RichText } from '../rich-text.tsx';
import { PlayButton, type SetActions, SetTools } from './set-card.tsx';

const EXAMPLES = 3;

/** For a teacher with no questions at hand. The server makes the same set from its id. */
export function Drills(actions: SetActions) {
  const [drill, setDrill] = useState<Drill>(() => ({ topic: 'tables', level: 1, seed: newToken(4) }));
  const { title, questions } = useMemo(() => makeDrill(drill), [drill]);
  const set: SetSummary = { id: drillId(drill), title, count: questions.length, isStarter: true };
  const chip = (name: 'topic' | 'level', value: string | number, label: string) => (
    <Tick
      key={value}
      isChip
      group={name}
      label={label}
      value={drill[name] === value}
      set={() => setDrill({ ...drill, [name]: value })}
    />
  );
  return (
    <li class="drills">
      <div class="grow">
        <h3>{say.drills}</h3>
        <p class="aside">{say.drillSize(set)}</p>
        <fieldset class="actions" aria-label={say.topic}>
          {DRILL_TOPICS.map((topic) => chip('topic', topic, names.topics[topic]))}
        </fieldset>
        <fieldset class="actions" aria-label={say.level}>
          {DRILL_LEVELS.map((level) =>
            chip(
              'level',
              level,
              say.levelChoice({ level, content: at(names.levels[drill.topic], level - 1) }),
            ),
          )}
        </fieldset>
        <ul class="examples" aria-label={say.examples}>
          {questions.slice(0, EXAMPLES).map(({ text }) => (
            <li key={text}>
              <RichText text={text} />
            </li>
          ))}
        </ul>
        <SetTools set={set} {...actions} />
      </div>
      <PlayButton set={set} onPlay={actions.onPlay} />
    </li>
  );
}
