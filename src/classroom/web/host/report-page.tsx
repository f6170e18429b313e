import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { elapsedText } from '../../../core/text.ts';
import * as host from '../../../messages/compiled/host.ts';
import * as say from '../../../messages/compiled/report.ts';
import { numberText } from '../../../messages/format.ts';
import { Button, Meter } from '../../../shell/web/parts.tsx';
import type { Tally } from '../../rules/lesson.ts';
import { TEAM_NAMES } from '../../rules/names.ts';
import { type Report, totalOf } from '../../rules/report.ts';
import { useInterval } from '../interval.ts';
import { isolated, meanText, teamName } from '../names.tsx';
import { RichText } from '../rich-text.tsx';
import { fetchClass, fetchGame, fetchReport, pictureUrl, reportCsvUrl } from './api.ts';
import { GameKind } from './game-kind.tsx';
import { HomeworkPanel } from './homework.tsx';
import { Fault, Link, useLoaded, useTitle } from './parts.tsx';
import { Grid } from './report-grid.tsx';
import { ReportPupil } from './report-pupil.tsx';
import { Reteach } from './reteach.tsx';
import { useScreens } from './screens.ts';
import { SheetPage } from './sheet-page.tsx';

const MOST_MISSES_LISTED = 10;

const MOST_WRONG_SHOWN = 4;

/** While pupils can still answer. */
const RELOAD_EVERY_MS = 10_000;

export const percent = ({ asked, right }: Tally) =>
  asked > 0 ? numberText(right / asked, { style: 'percent' }) : '–';

/** Its heading, a row's cell, and that cell's class: `head` names the row. */
type Column<Row> = readonly [string, (row: Row) => ComponentChildren, string?];

const SCORE: Column<Tally> = [
  say.answeredRight,
  (tally) => (
    <>
      <b>{percent(tally)}</b> <span class="aside">{say.rightOf(tally)}</span>
      <Meter label={say.shareRight} value={tally.right} most={Math.max(1, tally.asked)} />
    </>
  ),
  'score',
];

const FIRST_TRY: Column<{ firstTry: Tally }> = [
  say.firstTry,
  ({ firstTry }) => (
    <>
      <b>{percent(firstTry)}</b> <span class="aside">{say.rightOf(firstTry)}</span>
    </>
  ),
  'whole',
];

function Table<Row>({
  caption,
  rows,
  columns,
}: {
  caption: string;
  rows: readonly Row[];
  columns: Column<Row>[];
}) {
  if (rows.length === 0) return null;
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {columns.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map(([heading, cell, kind]) =>
              kind === 'head' ? (
                <th key={heading} scope="row">
                  {cell(row)}
                </th>
              ) : (
                <td key={heading} class={kind} data-label={heading}>
                  {cell(row)}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const QUESTION_COLUMNS: Column<Report['questions'][number]>[] = [
  [say.number, ({ number }) => number],
  [
    say.question,
    ({ text, picture }) => (
      <>
        <RichText text={text} />
        {picture && <img src={pictureUrl(picture)} alt={say.picture} />}
      </>
    ),
    'head',
  ],
  [
    say.rightAnswer,
    ({ correct }) =>
      correct.map((answer) => (
        <div key={answer}>
          <RichText text={answer} />
        </div>
      )),
    'long',
  ],
  [
    say.wrongAnswers,
    ({ wrong }) =>
      wrong
        .slice(0, Math.max(MOST_WRONG_SHOWN, wrong.filter(({ count }) => count > 1).length))
        .map(({ answer, count }) => (
          <div key={answer} class="wrong-answer">
            <b>{say.times({ count })}</b> <RichText text={answer} />
          </div>
        )),
    'long',
  ],
  [say.missedBy, say.missers, 'whole'],
  FIRST_TRY,
  SCORE,
];

function missedText({ missed }: { missed: readonly number[] }): string {
  const listed = missed.slice(0, MOST_MISSES_LISTED).join(', ');
  const more = Math.max(0, missed.length - MOST_MISSES_LISTED);
  return listed ? say.missedList({ listed, more }) : say.none;
}

const shownTeam = (released: string | null) =>
  released && teamName((TEAM_NAMES as readonly string[]).indexOf(released));

function Tables({
  questions,
  teams,
  pupils,
  onPupil,
}: Report & { onPupil(pupil: Report['pupils'][number]): void }) {
  const { words } = useScreens();
  const place: Column<{ place: number }> = [say.place, (row) => row.place];
  const team: Column<{ team: string | null }> = [say.team, (row) => shownTeam(row.team)];
  return (
    <>
      {questions.length === 0 && <p>{say.noAnswers}</p>}
      <Table caption={say.byQuestion} rows={questions} columns={QUESTION_COLUMNS} />
      <Table
        caption={say.byTeam}
        rows={teams}
        columns={[
          place,
          [say.team, ({ name }) => shownTeam(name), 'head'],
          [say.members, ({ members }) => members],
          [words.meanPoints, ({ meanPoints }) => meanText(meanPoints)],
          SCORE,
        ]}
      />
      <Table
        caption={say.byPupil}
        rows={pupils}
        columns={[
          place,
          [
            say.pupil,
            (pupil) => <Button class="name" label={isolated(pupil.name)} onClick={() => onPupil(pupil)} />,
            'head',
          ],
          ...(teams.length > 0 ? [team] : []),
          [words.points, ({ points }) => points],
          [say.missed, missedText, 'long'],
          FIRST_TRY,
          SCORE,
        ]}
      />
    </>
  );
}

function Totals({ pupils, climbedMs }: Report) {
  const total = totalOf(pupils);
  const totals = [
    [say.pupils, numberText(pupils.length)],
    [say.answers, numberText(total.asked)],
    [say.right, percent(total)],
    [say.time, elapsedText(climbedMs)],
  ];
  return (
    <dl class="totals">
      {totals.map(([label, value]) => (
        <div key={label}>
          <dt class="aside">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

async function loadReport(id: string) {
  const [report, game] = await Promise.all([fetchReport(id), fetchGame(id)]);
  return { report, game, list: game.classId ? await fetchClass(game.classId) : undefined };
}

export function ReportPage({ id }: { id: string }) {
  const { value, fault, reload } = useLoaded(() => loadReport(id));
  const [pupil, setPupil] = useState<Report['pupils'][number]>();
  useInterval(() => document.hidden || reload(), RELOAD_EVERY_MS, value?.game.isEnded === false);
  useTitle(value ? host.reportOn(value.report) : host.report);
  const sheets = { questions: say.questionsCsv, pupils: say.pupilsCsv, gradebook: say.gradebookCsv };
  const downloads = (['questions', 'pupils', 'gradebook'] as const).map((sheet) => (
    <Link key={sheet} download href={reportCsvUrl(id, sheet)} label={sheets[sheet]} />
  ));
  function body({ report, game, list }: NonNullable<typeof value>) {
    const { createdAt, dueAt } = game;
    return (
      <>
        <p class="when">
          <span>
            <GameKind pace={game.pace} className={list?.name} />
          </span>
          <time dateTime={createdAt}>{say.date({ when: new Date(createdAt) })}</time>
        </p>
        {dueAt ? (
          <HomeworkPanel
            game={{ ...game, dueAt }}
            pupils={report.pupils}
            members={list?.members ?? []}
            onChange={reload}
          />
        ) : (
          <Totals {...report} />
        )}
        {report.questions.some(({ firstTry }) => firstTry.right < firstTry.asked) && (
          <Reteach of={`games/${id}`} title={report.title} />
        )}
        <Tables {...report} onPupil={setPupil} />
        <Grid {...report} />
        {pupil && (
          <ReportPupil game={game} pupil={pupil} onChange={reload} onClose={() => setPupil(undefined)} />
        )}
      </>
    );
  }
  return (
    <SheetPage heading={host.report} title={value?.report.title} actions={downloads}>
      <Fault text={fault} retry={reload} />
      {value && body(value)}
    </SheetPage>
  );
}
