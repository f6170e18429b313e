import { counted, elapsedText } from '../../../core/text.ts';
import type { Report } from '../../../games/summit/rules/views.ts';
import { WHEN } from '../../../games/summit/web/host/sentences.ts';
import { Meter } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { Tally } from '../../rules/lesson.ts';
import { RichText } from '../rich-text.tsx';
import { fetchReport, listGames, pictureUrl, reportCsvUrl } from './api.ts';
import { Fault, useLoaded, useTitle } from './parts.tsx';
import './report.css';
import { HOME } from './routes.ts';

const MOST_MISSES_LISTED = 10;

const percent = ({ asked, right }: Tally) => (asked > 0 ? `${Math.round((100 * right) / asked)}%` : '–');

function Score({ asked, right }: Tally) {
  return (
    <td class="score" data-label="Answered right">
      <b>{percent({ asked, right })}</b>{' '}
      <span class="aside">
        {right} of {asked}
      </span>
      <Meter label="Share right" value={right} most={Math.max(1, asked)} />
    </td>
  );
}

function Headings({ names }: { names: readonly (string | false)[] }) {
  return (
    <thead>
      <tr>
        {names.map(
          (name) =>
            name && (
              <th key={name} scope="col">
                {name}
              </th>
            ),
        )}
      </tr>
    </thead>
  );
}

function ByQuestion({ questions }: Report) {
  return (
    <table>
      <caption>By question, most missed first</caption>
      <Headings names={['No.', 'Question', 'Right answer', 'Missed by', 'Answered right']} />
      <tbody>
        {questions.map(({ number, text, picture, correct, missedBy, asked, right }) => (
          <tr key={number}>
            <td data-label="No.">{number}</td>
            <th scope="row">
              <RichText text={text} />
              {picture && <img src={pictureUrl(picture)} alt="Part of the question" />}
            </th>
            <td class="long" data-label="Right answer">
              {correct.map((answer) => (
                <div key={answer}>
                  <RichText text={answer} />
                </div>
              ))}
            </td>
            <td class="whole" data-label="Missed by">
              {counted(missedBy, 'pupil')}
            </td>
            <Score asked={asked} right={right} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ByTeam({ teams }: Report) {
  return (
    <table>
      <caption>By team</caption>
      <Headings names={['Place', 'Team', 'Members', 'Mean tile', 'Answered right']} />
      <tbody>
        {teams.map(({ place, name, members, meanTile, asked, right }) => (
          <tr key={name}>
            <td data-label="Place">{place}</td>
            <th scope="row">{name}</th>
            <td data-label="Members">{members}</td>
            <td data-label="Mean tile">{meanTile.toFixed(1)}</td>
            <Score asked={asked} right={right} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ByPupil({ pupils }: Report) {
  const hasTeams = pupils.some(({ team }) => team !== null);
  return (
    <table>
      <caption>By pupil</caption>
      <Headings
        names={[
          'Place',
          'Pupil',
          hasTeams && 'Team',
          'Tile',
          'Questions missed, most often first',
          'Answered right',
        ]}
      />
      <tbody>
        {pupils.map(({ place, name, team, tile, missed, asked, right }) => (
          <tr key={name}>
            <td data-label="Place">{place}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {hasTeams && <td data-label="Team">{team}</td>}
            <td data-label="Tile">{tile}</td>
            <td class="long" data-label="Questions missed, most often first">
              {missed.slice(0, MOST_MISSES_LISTED).join(', ') || 'none'}
              {missed.length > MOST_MISSES_LISTED && ` and ${missed.length - MOST_MISSES_LISTED} more`}
            </td>
            <Score asked={asked} right={right} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Totals({ pupils, climbedMs }: Report) {
  const sum = (key: keyof Tally) => pupils.reduce((total, pupil) => total + pupil[key], 0);
  const totals = {
    Pupils: pupils.length,
    Answers: sum('asked'),
    Right: percent({ asked: sum('asked'), right: sum('right') }),
    'Time climbing': elapsedText(climbedMs),
  };
  return (
    <dl class="totals">
      {Object.entries(totals).map(([name, value]) => (
        <div key={name}>
          <dt class="aside">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

async function datedReport(id: string) {
  const [report, games] = await Promise.all([fetchReport<Report>(id), listGames()]);
  return { ...report, createdAt: games.find((game) => game.id === id)?.createdAt };
}

export function ReportPage({ id }: { id: string }) {
  const { value: report, fault, reload } = useLoaded(() => datedReport(id));
  useTitle(report ? `Report on ${report.title}` : 'Report');
  return (
    <main class="host host-report">
      <div class="host-row">
        <h1 class="grow">
          <PixelText text="Report" /> <bdi>{report?.title}</bdi>
        </h1>
        <div class="actions">
          <a class="button quiet" href={HOME}>
            Library
          </a>
          {report && (
            <>
              <a class="button" download href={reportCsvUrl(id, 'questions')}>
                Questions as CSV
              </a>
              <a class="button" download href={reportCsvUrl(id, 'pupils')}>
                Pupils as CSV
              </a>
              <button type="button" onClick={() => print()}>
                Print
              </button>
            </>
          )}
        </div>
      </div>
      <Fault text={fault} retry={reload} />
      {report && (
        <>
          {report.createdAt && (
            <time dateTime={report.createdAt}>{WHEN.format(new Date(report.createdAt))}</time>
          )}
          <Totals {...report} />
          {report.questions.length > 0 ? <ByQuestion {...report} /> : <p>No question has been answered.</p>}
          {report.teams.length > 0 && <ByTeam {...report} />}
          {report.pupils.length > 0 && <ByPupil {...report} />}
        </>
      )}
    </main>
  );
}
