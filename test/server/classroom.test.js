// The classroom hosts a game that is not Summit.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Archive } from '../../src/classroom/server/archive.ts';
import { classroomRoutes } from '../../src/classroom/server/routes.ts';
import { ALONE } from '../../src/platform/cluster/peers.ts';
import { hostGate } from '../../src/platform/http/host-key.ts';
import { SYSTEM_CLOCK } from '../../src/platform/rooms/clock.ts';
import { openDatabase } from '../../src/platform/storage/database.ts';
import { asHost, HOST_KEY, newGame, openBoard, openPhone } from '../support/classroom.js';
import { scratchFolder } from '../support/command.js';
import { placeFor } from '../support/databases.js';
import { HOSTED_QUIZ, QUIZ } from '../support/quiz-game.js';
import { serveGames } from '../support/rooms.js';

test('a second game is joined, played, commanded, ended, reported and replayed', async () => {
  const database = await openDatabase(await placeFor(scratchFolder()));
  onTestFinished(() => database.destroy());
  const watch = { fault: (_, error) => expect.unreachable(error), note() {} };
  const surroundings = {
    database,
    clock: SYSTEM_CLOCK,
    gate: hostGate(HOST_KEY, false),
    watch,
    peers: ALONE,
  };
  const { url } = await serveGames([], { routes: [classroomRoutes(HOSTED_QUIZ, surroundings)] });
  const { id, code } = await newGame(url, { goal: 2, ending: 'first' });
  const board = await openBoard(url, code);
  const ada = await openPhone(url, code, { name: 'Ada' });
  const bo = await openPhone(url, code, { name: 'Bo' });
  for (const person of [board, ada, bo]) onTestFinished(person.close);

  board.send({ type: 'start' });
  board.send({ type: 'cheer', who: 1 });
  await bo.until(({ view }) => view.prompt?.kind === 'cheer');
  bo.send(bo.view.turn, { do: 'bow' });
  await bo.until(({ view }) => view.prompt.kind === 'question');
  while (bo.view.phase !== 'ended') await bo.act();

  await ada.until(({ view }) => view.phase === 'ended');
  expect([bo.view, ada.view]).toMatchObject([
    { points: 2, place: 1, right: 2 },
    { points: 0, place: 2, asked: 0 },
  ]);
  expect((await asHost(url, `games/${id}/report`)).pupils).toMatchObject([
    { name: 'Bo', points: 2 },
    { name: 'Ada', points: 0 },
  ]);
  const { lesson } = await new Archive(database, QUIZ).replay(id);
  expect(lesson.feed.map(({ type }) => type)).toEqual(['joined', 'joined', 'started', 'won', 'ended']);
});

test("the classroom's rules and server name nothing on the mountain", () => {
  const files = ['rules', 'server'].flatMap((folder) =>
    readdirSync(`src/classroom/${folder}`).map((name) => `src/classroom/${folder}/${name}`),
  );
  expect(
    files.filter((file) => /\btile|avalanche|shield|compass|tunnel/i.test(readFileSync(file, 'utf8'))),
  ).toEqual([]);
});
