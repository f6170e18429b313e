import * as say from '../../../messages/compiled/report.ts';
import type { Report } from '../../rules/report.ts';
import { isolated } from '../names.tsx';
import { usePaged } from './parts.tsx';

const SIGNS = { first: '✓', later: '○', wrong: '✗' };
/** So that the largest lesson does not make a million cells at once. */
const PAGE = { pupils: 60, questions: 60 };

export const byName = (left: { name: string }, right: { name: string }): number =>
  left.name.localeCompare(right.name, undefined, { numeric: true });

export function Grid(report: Report) {
  const [pupils, morePupils] = usePaged(report.pupils.toSorted(byName), PAGE.pupils);
  const [questions, moreQuestions] = usePaged(
    report.questions.toSorted((left, right) => left.number - right.number),
    PAGE.questions,
  );
  if (questions.length === 0) return null;
  return (
    <section class="grid" aria-label={say.grid}>
      <h2>{say.grid}</h2>
      <p class="aside">{say.gridKey(SIGNS)}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard. */}
      <div class="scrolls" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{say.pupil}</th>
              {questions.map(({ number, text }) => (
                <th key={number} scope="col" title={text}>
                  {number}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ id, name, marks }) => (
              <tr key={id}>
                <th scope="row">{isolated(name)}</th>
                {questions.map(({ number }) => {
                  const mark = marks[number];
                  return (
                    <td key={number} class={mark}>
                      {mark && SIGNS[mark]}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="actions">
        {morePupils}
        {moreQuestions}
      </div>
    </section>
  );
}
