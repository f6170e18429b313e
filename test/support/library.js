import { once } from 'node:events';
import { resolve } from 'node:path';
import express from 'express';
import { openLibrary } from '../../src/classroom/server/library.ts';
import { libraryRoutes, pictureRoutes } from '../../src/classroom/server/library-routes.ts';
import { answerErrors } from '../../src/platform/http/middleware.ts';
import { openDatabase } from '../../src/platform/storage/database.ts';
import { readApart } from '../../src/questions/import/apart.ts';
import { placeFor } from './databases.js';

/** The library's routes alone, on a free port, with the built reader. */
export async function serveLibrary(folder) {
  const database = await openDatabase(await placeFor(folder));
  const library = openLibrary(database);
  const read = (file) => readApart(file, resolve('dist/cli/quiz-reader.mjs'));
  const server = express()
    .use(
      libraryRoutes(() => library, read),
      pictureRoutes(library),
      answerErrors(console.error),
    )
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const request = (path, init) => fetch(`http://127.0.0.1:${server.address().port}/${path}`, init);
  /** Text and bytes go as they are, and anything else as JSON. */
  async function call(method, path, body) {
    const isJson = typeof body === 'object' && !Buffer.isBuffer(body);
    const content = isJson
      ? { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } }
      : { body };
    return (await request(path, { method, ...content })).json();
  }
  async function stop() {
    server.close().closeAllConnections();
    await database.destroy();
  }
  return { request, call, stop };
}
