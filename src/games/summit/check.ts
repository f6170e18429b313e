import { valueOrRefuse } from '../../core/document.ts';
import { FailedCheck, Refusal } from '../../core/refusal.ts';
import { readBytes } from '../../platform/storage/files.ts';
import { printJson, printLines } from '../../platform/terminal/output.ts';
import { SeparatorNeeded, whyEmpty } from '../../questions/findings.ts';
import { readApart } from '../../questions/import/apart.ts';
import { SET_FILE } from '../../questions/limits.ts';
import { reportLines } from '../../questions/report.ts';

export interface CheckFlags {
  readonly json?: boolean;
  readonly separator?: string;
}

export async function checkFile(name: string, { json, separator }: CheckFlags): Promise<void> {
  if (separator === '') throw new Refusal('--separator needs at least one character.');
  const bytes = valueOrRefuse(readBytes(name, SET_FILE), name);
  const reading = await readApart({ name, bytes, separator }).catch((error: unknown) => {
    throw error instanceof SeparatorNeeded
      ? new Refusal(error.message.replace(/\.$/, ', given with --separator.'))
      : error;
  });
  const { format, questions, skipped, warnings } = reading;
  await (json ? printJson({ format, questions, skipped, warnings }) : printLines(reportLines(reading)));
  if (questions.length === 0) throw new FailedCheck(whyEmpty(name, reading));
}
