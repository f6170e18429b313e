// What the reader was unsure of, warns of, and skipped.

import { needsKey } from '../../../../messages/compiled/codes/import.ts';
import * as say from '../../../../messages/compiled/preview.ts';
import { type Coded, worded } from '../../../../messages/format.ts';
import type { Details, Doubt, Loss, Remark } from '../../../../questions/findings.ts';
import { Tick } from '../../../../shell/web/fields.tsx';
import { usePaged } from '../../host/parts.tsx';
import { isolated } from '../../names.tsx';
import type { Adjusting } from './settings.tsx';

const SKIPS_SHOWN = 5;

export const placeOf = ({ row, sheet }: Pick<Loss, 'row' | 'sheet'>) =>
  sheet === undefined ? say.row({ row }) : say.sheetRow({ sheet, row });

export const sentence = (message: Coded, sheet?: string) =>
  sheet === undefined
    ? say.sentence({ text: worded(message) })
    : say.inSheet({ sheet, text: worded(message) });

/** The preview asks for keys in its own words. */
export const shownRemarks = (remarks: readonly Remark[]) =>
  remarks.filter(({ message }) => message.code !== needsKey.code);

function Readings({ doubt, settings, adjust }: Adjusting & { doubt: Doubt }) {
  const { name, message, sheet, readings, chosen } = doubt;
  // Another sheet or another header has other columns.
  const reset = name === 'sheet' || name === 'header' ? { columns: undefined } : {};
  return (
    <fieldset class="finding doubt">
      <legend class="clause">{sentence(message, sheet)}</legend>
      {readings.map(({ id, label }) => (
        <Tick
          key={id}
          isChip
          group={name}
          label={isolated(worded(label))}
          value={id === (settings.readings?.[name] ?? chosen)}
          set={() => adjust({ ...reset, readings: { ...settings.readings, [name]: id } })}
        />
      ))}
    </fieldset>
  );
}

export function Findings({
  details: { doubts, remarks, losses },
  ...adjusting
}: Adjusting & { details: Details }) {
  const skipped = losses.filter(({ isKept }) => !isKept);
  const [shown, more] = usePaged(skipped, SKIPS_SHOWN);
  const warnings = shownRemarks(remarks).map(({ message, rows, sheet }) =>
    rows.length === 0 ? sentence(message, sheet) : say.inRows({ text: worded(message), count: rows.length }),
  );
  return (
    <>
      {doubts.map((doubt) => (
        <Readings key={doubt.name} doubt={doubt} {...adjusting} />
      ))}
      {warnings.length > 0 && (
        <ul class="finding doubt">
          {warnings.map((warning, index) => (
            <li key={index} class="clause">
              {warning}
            </li>
          ))}
        </ul>
      )}
      {skipped.length > 0 && (
        <div class="finding refused">
          <strong>{say.skipped({ count: skipped.length })}</strong>
          <ul>
            {shown.map((loss, index) => (
              <li key={index}>{say.skippedRow({ place: placeOf(loss), reason: worded(loss.reason) })}</li>
            ))}
          </ul>
          {more}
        </div>
      )}
    </>
  );
}
