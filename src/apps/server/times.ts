import { describeMatchTimes, readMatchTimes } from '../../games/maze/room/match-times.ts';
import { closeDatabase, openDatabase } from '../../platform/storage/database.ts';
import { printJson, printLines } from '../../platform/terminal/output.ts';

export async function printMatchTimes(asJson: boolean): Promise<void> {
  const database = await openDatabase();
  const times = await readMatchTimes(database).finally(() => closeDatabase(database));
  await (asJson ? printJson(times) : printLines(describeMatchTimes(times)));
}
