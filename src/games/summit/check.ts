import { valueOrRefuse } from '../../core/document.ts';
import { FailedCheck, Refusal } from '../../core/refusal.ts';
import { readBytes } from '../../platform/storage/files.ts';
import { printJson, printLines } from '../../platform/terminal/output.ts';
import { ROLES, type Role } from '../../questions/columns.ts';
import { SettingNeeded, whyEmpty } from '../../questions/findings.ts';
import { readApart } from '../../questions/import/apart.ts';
import { SET_FILE } from '../../questions/limits.ts';
import { reportLines } from '../../questions/report.ts';

export interface CheckFlags {
  readonly json?: boolean;
  readonly separator?: string;
  readonly encoding?: string;
  readonly columns?: string;
  readonly reading?: readonly string[];
}

const OTHER_NAMES = new Map<string, Role>([
  ['answer', 'key'],
  ['correct', 'key'],
  ['options', 'option'],
  ['ignore', 'skip'],
  ['-', 'skip'],
  ['', 'skip'],
]);

function roleNamed(written: string): Role {
  const name = written.trim().toLowerCase();
  const role = ROLES.find((each) => each === name) ?? OTHER_NAMES.get(name);
  if (!role) throw new Refusal(`--columns has no role "${written}". The roles are ${ROLES.join(', ')}.`);
  return role;
}

const EXAMPLES = {
  separator: '--separator TEXT',
  encoding: '--encoding NAME, such as windows-1252',
  columns: '--columns ROLES, such as skip,question,option,option,key',
};

export async function checkFile(name: string, flags: CheckFlags): Promise<void> {
  const { json, separator, encoding } = flags;
  if (separator === '') throw new Refusal('--separator needs at least one character.');
  const columns = flags.columns?.split(',').map(roleNamed);
  const readings = Object.fromEntries(flags.reading?.map((pair) => pair.split(/=(.*)/s)) ?? []);
  const bytes = valueOrRefuse(readBytes(name, SET_FILE), name);
  const reading = await readApart({ name, bytes, separator, encoding, columns, readings }).catch(
    (error: unknown) => {
      throw error instanceof SettingNeeded
        ? new Refusal(`${error.message} Use ${EXAMPLES[error.need.setting]}.`)
        : error;
    },
  );
  const { format, questions, skipped, warnings, details } = reading;
  const doubts = details.doubts.map(({ name, chosen, readings }) => ({
    name,
    chosen,
    readings: readings.map(({ id, label }) => ({ id, label: label.text })),
  }));
  const unknown = Object.keys(readings).find(
    (key) => !details.doubts.some((each) => each.name === key && each.isSettled),
  );
  if (unknown)
    throw new Refusal(
      `${name} has no such reading of "${unknown}": check it without --reading to see its own.`,
    );
  const keyless = details.found.filter(({ question }) => question.correct.length === 0);
  const report = {
    format,
    questions,
    skipped,
    warnings,
    keyless: keyless.map(({ row, question }) => ({ row, ...question })),
    columns: details.columns?.map(({ name, role }) => ({ name, role })) ?? [],
    doubts,
  };
  await (json ? printJson(report) : printLines(reportLines(reading)));
  if (questions.length === 0) throw new FailedCheck(whyEmpty(name, reading));
}
