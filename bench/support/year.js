// Years of one teacher's races, played through the real rules and stored as a server would leave them.
import { Archive, headlineOf } from '../../src/classroom/server/archive.ts';
import { openClasses } from '../../src/classroom/server/classes.ts';
import { openHistory } from '../../src/classroom/server/history.ts';
import { SUMMIT } from '../../src/games/summit/rules/summit.ts';
import { ownershipIn } from '../../src/platform/cluster/ownership.ts';
import { closeDatabase, openDatabase } from '../../src/platform/storage/database.ts';
import { intentFor } from '../../test/support/classroom.js';
import { placeFor } from '../../test/support/databases.js';
import { lesson } from '../../test/support/summit-rules.js';

const YEAR = { classes: 6, pupils: 30, games: 200, stepsEach: 60 };

function race({ members }) {
  const room = lesson({ pupils: members.length });
  for (const [pupil, { id }] of members.entries()) room.send({ type: 'tie', pupil, member: id });
  for (let step = 0; step < YEAR.stepsEach; step++) {
    room.now += 6000;
    for (const pupil of room.game.pupils) {
      const [{ kind, options }] = pupil.steps;
      room.act(pupil, intentFor({ kind, asked: { options } }, (step + pupil.id) % 5 > 0));
    }
  }
  room.send({ type: 'end' });
  return room;
}

/** The same classes go on through all the years, so each history grows with them. */
export async function storeYears(home, years) {
  const database = await openDatabase(await placeFor(home));
  const [archive, classes] = [
    new Archive(database, SUMMIT, { ownership: () => ownershipIn(database, () => 'bench') }),
    openClasses(database),
  ];
  const history = openHistory(database, archive);
  const stored = { classes: [], games: [] };
  const pupils = Array.from({ length: YEAR.pupils }, (_, index) => ({
    name: `Pupil ${index}`,
    schoolId: '',
  }));
  for (let made = 0; made < YEAR.classes; made++) {
    const classId = await classes.create('', `Class ${made}`, pupils);
    const { setup, log, game } = race(await classes.get('', classId));
    stored.classes.push(classId);
    for (let played = made; played < years * YEAR.games; played += YEAR.classes) {
      const { id } = await archive.create(setup, { classId });
      await archive.claim(id);
      await archive.append(id, { length: 0, last: -1 }, log, headlineOf(game));
      await archive.ownership.release(id);
      await history.refresh(id);
      stored.games.push(id);
    }
  }
  await closeDatabase(database);
  return stored;
}
