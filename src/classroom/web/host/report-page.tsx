import type { ComponentChildren } from 'preact';
import { elapsedText } from '../../../core/text.ts';
import * as host from '../../../messages/compiled/host.ts';
import * as say from '../../../messages/compiled/report.ts';
import { numberText } from '../../../messages/format.ts';
import { Meter } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { Tally } from '../../rules/lesson.ts';
import { TEAM_NAMES } from '../../rules/names.ts';
import { isolated, meanText, teamName } from '../names.tsx';
import { RichText } from '../rich-text.tsx';
import { fetchReport, listGames, pictureUrl, reportCsvUrl } from './api.ts';
import { Fault, useLoaded, useTitle } from './parts.tsx';
import { HOME } from './routes.ts';
import { useScreens } from './screens.ts';
import './report.css';
import type { Report } from '../../rules/report.ts';

const MOST_MISSES_LISTED = 10;

const percent = ({ asked, right }: Tally) =>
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
  [say.missedBy, say.missers, 'whole'],
  SCORE,
];

function missedText({ missed }: { missed: readonly number[] }): string {
  const listed = missed.slice(0, MOST_MISSES_LISTED).join(', ');
  const more = Math.max(0, missed.length - MOST_MISSES_LISTED);
  return listed ? say.missedList({ listed, more }) : say.none;
}

const shownTeam = (released: string | null) =>
  released && teamName((TEAM_NAMES as readonly string[]).indexOf(released));

function Tables({ questions, teams, pupils }: Report) {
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
          [say.pupil, (pupil) => isolated(pupil.name), 'head'],
          ...(teams.length > 0 ? [team] : []),
          [words.points, ({ points }) => points],
          [say.missed, missedText, 'long'],
          SCORE,
        ]}
      />
    </>
  );
}

function Totals({ pupils, climbedMs }: Report) {
  const sum = (key: keyof Tally) => pupils.reduce((total, pupil) => total + pupil[key], 0);
  const totals = [
    [say.pupils, numberText(pupils.length)],
    [say.answers, numberText(sum('asked'))],
    [say.right, percent({ asked: sum('asked'), right: sum('right') })],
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

async function datedReport(id: string) {
  const [report, games] = await Promise.all([fetchReport(id), listGames()]);
  return { ...report, createdAt: games.find((game) => game.id === id)?.createdAt };
}

export function ReportPage({ id }: { id: string }) {
  const { value: report, fault, reload } = useLoaded(() => datedReport(id));
  useTitle(report ? host.reportOn(report) : host.report);
  return (
    <main class="host host-report">
      <div class="host-row">
        <h1 class="grow">
          <PixelText text={host.report} /> <bdi>{report?.title}</bdi>
        </h1>
        <div class="actions">
          <a class="button quiet" href={HOME}>
            {host.library}
          </a>
          {report && (
            <>
              <a class="button" download href={reportCsvUrl(id, 'questions')}>
                {say.questionsCsv}
              </a>
              <a class="button" download href={reportCsvUrl(id, 'pupils')}>
                {say.pupilsCsv}
              </a>
              <button type="button" onClick={() => print()}>
                {say.print}
              </button>
            </>
          )}
        </div>
      </div>
      <Fault text={fault} retry={reload} />
      {report && (
        <>
          {report.createdAt && (
            <time dateTime={report.createdAt}>{say.date({ when: new Date(report.createdAt) })}</time>
          )}
          <Totals {...report} />
          <Tables {...report} />
        </>
      )}
    </main>
  );
}
