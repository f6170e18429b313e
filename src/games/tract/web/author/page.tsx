// What an author sees of a level file: its findings, its figures and charts, and ways into it.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { mapValues } from '../../../../core/lists.ts';
import { printable } from '../../../../core/text.ts';
import * as say from '../../../../messages/compiled/tract-author.ts';
import { numberText } from '../../../../messages/format.ts';
import { packCargo } from '../../../../shell/link-cargo.ts';
import { Button, CopyLink } from '../../../../shell/web/parts.tsx';
import { PixelText } from '../../../../shell/web/pixel-text.tsx';
import { linkTo } from '../../../../shell/web/routes.ts';
import { checkLevel, type Figures, type LevelCheck } from '../../levels/check.ts';
import type { Finding } from '../../levels/findings.ts';
import { minutes, type Pace, paceOf } from '../../levels/pace.ts';
import { PLAIN_TIER, plainTuning, survey } from '../../levels/survey.ts';
import { GAME_ID } from '../../rules/identity.ts';
import type { Level } from '../../rules/level.ts';
import { PressureChart, RadiusChart } from './charts.tsx';
import '../../../../shell/web/pages.css';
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
  if (!level) return say.unreadable;
  return valid ? say.passes({ count: warnings.length }) : say.fails({ count: errors.length });
}

const code = (words: ComponentChildren) => <code>{words}</code>;

const sentence = (place: string, message: string) =>
  place ? say.findingAt({ place, message, code }) : say.finding({ message });

function Findings({ check }: { check: LevelCheck }) {
  const rows = (kind: keyof typeof say.kinds, findings: readonly Finding[]) =>
    findings.map(({ place, message }, index) => (
      <li key={`${kind}${index}`} class={kind}>
        <b>{say.kinds[kind]}</b>
        <p>{sentence(printable(place), printable(message))}</p>
      </li>
    ));
  const all = [...rows('error', check.errors), ...rows('warning', check.warnings)];
  return (
    <section class={`panel findings ${check.valid ? 'passes' : 'fails'}`} aria-label={say.findings}>
      <h2 aria-live="polite">{headline(check)}</h2>
      {all.length > 0 && <ul>{all}</ul>}
      <p class="aside">{say.dropAgain}</p>
    </section>
  );
}

function FigureList({ level, figures, times }: { level: Level; figures: Figures; times: Pace['times'] }) {
  const shown = {
    ...figures,
    deathCost: say.seconds({ count: figures.maxCheckpointGap }),
    speedrun: minutes(times.speedrun),
    parPace: minutes(times.par),
    timid: minutes(times.timid),
    parTime: minutes(level.par.time),
    parScore: level.par.score,
  };
  const rows = mapValues(say.figure, (label, name) => ({ label, value: shown[name] }));
  return (
    <section class="panel" aria-label={say.figures}>
      <dl>
        {Object.values(rows).map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{typeof value === 'number' ? numberText(value, { useGrouping: false }) : value}</dd>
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
      <section class="panel" aria-label={say.charts}>
        <h2>{say.pressure}</h2>
        <PressureChart survey={surveyed} pressure={pressure} />
        <h2>{say.freeRadius}</h2>
        <RadiusChart survey={surveyed} />
      </section>
      <section class="panel beats" aria-label={say.beats}>
        <h2>{say.startFromBeat}</h2>
        <ol>
          {surveyed.world.starts.map((from, beat) => {
            const name = printable(level.segments[beat]?.name ?? '');
            const fly = (autopilot: boolean) => () => onFly(level, { from, autopilot });
            return (
              <li key={from}>
                <b>{beat + 1}</b>
                <p>
                  {name}
                  <small>{say.beat({ s: Math.round(from), pressure: pressure[beat] ?? 0 })} </small>
                </p>
                <Button aria-label={say.flyFrom({ beat: name })} label={say.fly} onClick={fly(false)} />
                <Button
                  class="quiet"
                  aria-label={say.autopilotFrom({ beat: name })}
                  label={say.autopilot}
                  onClick={fly(true)}
                />
              </li>
            );
          })}
        </ol>
      </section>
    </>
  );
}

function ShareLevel({ level }: { level: Level }) {
  const cargo = useMemo(() => packCargo(new TextEncoder().encode(JSON.stringify(level))), [level]);
  if (!cargo) return <p class="aside">{say.tooLargeToShare}</p>;
  return <CopyLink label={say.share} link={linkTo(GAME_ID, PLAIN_TIER, { level: cargo })} />;
}

export function AuthorPage({ text, name, onFly, onBack }: AuthorProps) {
  const check = useMemo(() => checkLevel(text, name), [text, name]);
  const { level, figures } = check;
  const fly = (autopilot: boolean) => () => level && onFly(level, { from: 0, autopilot });
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => actions.current?.querySelector('button')?.focus(), [check]);
  return (
    <main class="author">
      <header>
        <div>
          <p class="kicker">
            <PixelText text={say.title} />
          </p>
          <h1>{printable(level?.name ?? name)}</h1>
          {level && <p class="aside">{printable(say.source({ id: level.id, file: name }))}</p>}
        </div>
        <div ref={actions} class="actions">
          {level && (
            <>
              <Button class="primary" label={say.flyIt} onClick={fly(false)} />
              <Button label={say.autopilot} onClick={fly(true)} />
              <ShareLevel level={level} />
            </>
          )}
          <Button class="quiet" data-back label={say.back} onClick={onBack} />
        </div>
      </header>
      <Findings check={check} />
      {level && figures && <Report level={level} figures={figures} onFly={onFly} />}
    </main>
  );
}
