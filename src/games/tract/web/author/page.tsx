// What an author sees of a level file: its findings, its figures and charts, and ways into it.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { counted, printable } from '../../../../core/text.ts';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { checkLevel, type Figures, type LevelCheck } from '../../levels/check.ts';
import type { Finding } from '../../levels/findings.ts';
import { minutes, type Pace, paceOf } from '../../levels/pace.ts';
import { plainTuning, survey } from '../../levels/survey.ts';
import type { Level } from '../../rules/level.ts';
import { PressureChart, RadiusChart } from './charts.tsx';
import './author.css';

type OnFly = (level: Level, how: { from: number; autopilot: boolean }) => void;

interface AuthorProps {
  readonly text: string;
  /** The file's. */
  readonly name: string;
  readonly onFly: OnFly;
  onBack(): void;
}

function headline({ valid, errors, warnings, level }: LevelCheck): string {
  if (!level) return 'This file cannot be read as a level';
  if (valid)
    return `It keeps every law${warnings.length > 0 ? `, with ${counted(warnings.length, 'warning')}` : ''}`;
  return `It fails the check, with ${counted(errors.length, 'error')}`;
}

function Findings({ check }: { check: LevelCheck }) {
  const rows = (kind: string, findings: readonly Finding[]) =>
    findings.map(({ place, message }, index) => (
      <li key={`${kind}${index}`} class={kind.toLowerCase()}>
        <b>{kind}</b>
        <p>
          {place && <code>{printable(place)}: </code>}
          {printable(message)}.
        </p>
      </li>
    ));
  const all = [...rows('Error', check.errors), ...rows('Warning', check.warnings)];
  return (
    <section class={`panel findings ${check.valid ? 'passes' : 'fails'}`} aria-label="Findings">
      <h2 aria-live="polite">{headline(check)}</h2>
      {all.length > 0 && <ul>{all}</ul>}
      <p class="aside">Save the file and drop it here again to see an edit.</p>
    </section>
  );
}

function FigureList({ level, figures, times }: { level: Level; figures: Figures; times: Pace['times'] }) {
  const shown = {
    Length: figures.length,
    Events: figures.events,
    Enemies: figures.enemies,
    Checkpoints: figures.checkpoints,
    Samples: figures.samples,
    'Death cost': `${figures.maxCheckpointGap} s`,
    Speedrun: minutes(times.speedrun),
    'Par pace': minutes(times.par),
    Timid: minutes(times.timid),
    'Par time': minutes(level.par.time),
    'Par score': level.par.score,
    'Kill budget': figures.killBudget,
  };
  return (
    <section class="panel" aria-label="Figures">
      <dl>
        {Object.entries(shown).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Report({ level, figures, onFly }: { level: Level; figures: Figures; onFly: OnFly }) {
  const surveyed = survey(level, plainTuning());
  const { pressure, times } = paceOf(level);
  return (
    <>
      <FigureList level={level} figures={figures} times={times} />
      <section class="panel" aria-label="Charts">
        <h2>Pressure, beat by beat</h2>
        <PressureChart survey={surveyed} pressure={pressure} />
        <h2>Free radius</h2>
        <RadiusChart survey={surveyed} />
      </section>
      <section class="panel beats" aria-label="Beats">
        <h2>Start from a beat</h2>
        <ol>
          {surveyed.world.starts.map((from, beat) => {
            const name = printable(level.segments[beat]?.name ?? '');
            const fly = (autopilot: boolean) => () => onFly(level, { from, autopilot });
            return (
              <li key={from}>
                <b>{beat + 1}</b>
                <p>
                  {name}
                  <small>
                    s {Math.round(from)}, pressure {pressure[beat]?.toFixed(2)}
                  </small>
                </p>
                <button type="button" aria-label={`Fly from ${name}`} onClick={fly(false)}>
                  Fly
                </button>
                <button type="button" class="quiet" aria-label={`Autopilot from ${name}`} onClick={fly(true)}>
                  Autopilot
                </button>
              </li>
            );
          })}
        </ol>
      </section>
    </>
  );
}

export function AuthorPage({ text, name, onFly, onBack }: AuthorProps) {
  const check = useMemo(() => checkLevel(text, name), [text, name]);
  const { level, figures } = check;
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => actions.current?.querySelector('button')?.focus(), [check]);
  return (
    <main class="author">
      <header>
        <div>
          <p class="kicker">
            <PixelText text="Level check" />
          </p>
          <h1>{printable(level?.name ?? name)}</h1>
          {level && <p class="aside">{printable(`${level.id}, from ${name}`)}</p>}
        </div>
        <div ref={actions} class="actions">
          {level && (
            <>
              <button
                type="button"
                class="primary"
                onClick={() => onFly(level, { from: 0, autopilot: false })}
              >
                Fly it
              </button>
              <button type="button" onClick={() => onFly(level, { from: 0, autopilot: true })}>
                Autopilot
              </button>
            </>
          )}
          <button type="button" class="quiet" data-back onClick={onBack}>
            Back
          </button>
        </div>
      </header>
      <Findings check={check} />
      {level && figures && <Report level={level} figures={figures} onFly={onFly} />}
    </main>
  );
}
