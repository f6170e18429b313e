// Several `gauntlet serve` processes behind the proxy, and classes that play on them without a pause.
import { setTimeout as sleep } from 'node:timers/promises';
import { lookUpGame } from '../../src/classroom/links.ts';
import { HOST_KEY, intentFor, newGame, openBoard, openPhone } from './classroom.js';
import { databaseOn } from './databases.js';
import { startServer } from './served.js';
import { freePort, query, startPostgres, startProxy, startRedis } from './services.js';

export async function startCluster(size = 3, flags = []) {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const database = await databaseOn(postgres.url, 'arcade');
  const [front, ...ports] = await Promise.all(Array.from({ length: size + 1 }, freePort));
  const url = `http://127.0.0.1:${front}/arcade/`;
  const env = { DATABASE_URL: database.href, REDIS_URL: redis.url, GAUNTLET_HOST_KEY: HOST_KEY };
  const everStarted = [];
  async function launch(port) {
    const server = await startServer(
      ['--port', String(port), '--public-url', url, '--trust-proxy', ...flags],
      env,
    );
    everStarted.push(server);
    return server;
  }
  const proxy = await startProxy(front, ports);
  const cluster = {
    ...{ url, env, postgres, redis },
    processes: await Promise.all(ports.map(launch)),
    query: (text, values) => query(database, text, values),
    /** Of every process that there has been. */
    logs: () =>
      everStarted.flatMap(({ output }) =>
        output.stderr
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line)),
      ),
    async replace(index) {
      cluster.processes[index] = await launch(ports[index]);
    },
    /** Its index. */
    async ownerOf({ id }) {
      const owned =
        'select port from servers join summit_games on owner = servers.id where summit_games.id = $1';
      const [row] = await cluster.query(owned, [id]);
      return ports.indexOf(row?.port);
    },
    async stop() {
      await Promise.all(everStarted.map((server) => server.stop('SIGKILL')));
      await Promise.all([proxy, redis, postgres].map((service) => service.stop()));
    },
  };
  return cluster;
}

/** As a person does who is told to try again. */
const patiently = (ask) =>
  ask().catch((error) =>
    /try again shortly/.test(error.message) ? sleep(250).then(() => patiently(ask)) : Promise.reject(error),
  );

/** Each phone keeps a ledger of the turns that the server acknowledged. The game opens on `ownerUrl`. */
export async function startLesson(url, size, paceMs, ownerUrl = url) {
  const game = await newGame(url, { stride: { from: 1, to: 1 }, dangerCentres: [] });
  await patiently(() => lookUpGame(new URL(ownerUrl), game.code));
  const board = await openBoard(url, game.code);
  const joining = Array.from({ length: size }, (_, id) =>
    patiently(() => openPhone(url, game.code, { name: `Pupil ${id}` })),
  );
  const phones = await Promise.all(joining);
  board.send({ type: 'start' });
  let isOver = false;
  async function play(phone) {
    Object.assign(phone, { acknowledged: [], answers: 0 });
    while (!isOver) {
      const { turn, prompt } = (await phone.until(({ view }) => view.prompt)).view;
      phone.send(turn, intentFor(prompt));
      const refusals = phone.refusals.length;
      await phone.until(({ view }) => view.turn > turn || phone.refusals.length > refusals);
      if (phone.view.turn > turn) {
        phone.acknowledged.push(turn);
        phone.answers += Number(prompt.kind === 'question');
      }
      await sleep(paceMs);
    }
  }
  const playing = Promise.all(phones.map(play));
  return {
    ...{ game, board, phones },
    /** Resolves once every pupil has had a turn acknowledged that began after this call. */
    async isPlayed() {
      await Promise.all(
        phones.map((phone) => ((from) => phone.until(({ view }) => view.turn > from + 1))(phone.view.turn)),
      );
    },
    async end() {
      isOver = true;
      await playing;
      for (const person of [board, ...phones]) person.close();
    },
  };
}
