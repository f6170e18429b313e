// Real PostgreSQL, PgBouncer, Redis and nginx, each on a free loopback port with a folder of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findOnPath, installFromDebian } from '../../scripts/programs.js';

const PACKAGES = {
  initdb: 'postgresql',
  'redis-server': 'redis-server',
  nginx: 'nginx-light',
  pgbouncer: 'pgbouncer',
};
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian keeps these off the path. */
function find(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = ['/usr/sbin', ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'))];
  return findOnPath(name) ?? folders.map((folder) => join(folder, name)).findLast(existsSync);
}

export function installServices() {
  const missing = () => Object.keys(PACKAGES).filter((name) => !find(name));
  if (missing().length > 0) installFromDebian(...missing().map((name) => PACKAGES[name]));
  if (missing().length > 0)
    throw new Error(`Install ${missing().map((name) => PACKAGES[name])} for these tests.`);
}

export const postgresProgram = (name) => join(dirname(realpathSync(find('initdb'))), name);

/** Below the ports that the system hands out, so that no client takes one while its server restarts. */
export async function freePort() {
  const server = createServer().listen(10_000 + Math.floor(Math.random() * 20_000), '127.0.0.1');
  const isFree = await once(server, 'listening').then(
    () => true,
    () => false,
  );
  if (!isFree) return freePort();
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function accepts(port) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect').finally(() => socket.destroy());
}

/** A program that can be stopped and started again. `ready` rejects until it is. */
async function service({ folder, program, args, signal, ready, user }) {
  let child;
  let exited;
  async function start() {
    child = spawn(program, args, { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'], ...user });
    let said = '';
    child.stderr.on('data', (text) => (said = (said + text).slice(-2000)));
    exited = once(child, 'exit');
    while (
      await ready().then(
        () => false,
        () => true,
      )
    ) {
      if (child.exitCode !== null) throw new Error(`${program} did not start: ${said}`);
      await sleep(50);
    }
  }
  async function halt() {
    child.kill(signal);
    await exited;
  }
  await start();
  return { start, halt, stop: () => halt().then(() => rmSync(folder, { recursive: true, force: true })) };
}

const newFolder = () => mkdtempSync(join(tmpdir(), 'gauntlet-'));

export async function query(url, text, values) {
  const { Client } = await import('pg');
  const client = new Client(String(url)).on('error', () => {});
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

export const PASSWORD = 'hush-hush';

const NOBODY = 65_534;

/** `halt` is PostgreSQL's immediate shutdown: a crash, from which it must recover. */
export async function startPostgres() {
  const [folder, port] = [newFolder(), await freePort()];
  // It will not run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  writeFileSync(join(folder, 'password'), PASSWORD);
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const setUp = [
    '--pgdata=data',
    '--username=gauntlet',
    '--pwfile=password',
    '--auth=scram-sha-256',
    '--no-sync',
  ];
  execFileSync(postgresProgram('initdb'), [...setUp, '--encoding=UTF8', '--no-locale'], {
    cwd: folder,
    ...user,
  });
  const url = `postgres://gauntlet:${PASSWORD}@127.0.0.1:${port}/postgres`;
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', ''];
  const ready = () => query(url, 'select 1');
  return {
    url,
    ...(await service({
      folder,
      program: postgresProgram('postgres'),
      args,
      signal: 'SIGQUIT',
      ready,
      user,
    })),
  };
}

/** PgBouncer, as it comes, in front of one database. */
export async function startPooler(database, mode) {
  const [folder, port] = [newFolder(), await freePort()];
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'users'), `"gauntlet" "${PASSWORD}"\n`);
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${database.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_file = users',
    `pool_mode = ${mode}`,
    // Each transaction gets another session, as it would under load.
    'server_round_robin = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const url = Object.assign(new URL(database), { port }).href;
  const ready = () => Promise.all([1, 2, 3].map(() => query(url, 'select pg_sleep(0.05)')));
  const program = find('pgbouncer');
  return {
    url,
    ...(await service({ folder, program, args: ['pgbouncer.ini'], signal: 'SIGKILL', ready, user })),
  };
}

/** It saves nothing, so it comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', PASSWORD];
  const program = find('redis-server');
  const redis = await service({
    folder: newFolder(),
    program,
    args,
    signal: 'SIGKILL',
    ready: () => accepts(port),
  });
  return { url: `redis://:${PASSWORD}@127.0.0.1:${port}`, ...redis };
}

/** With the hosting guide's own configuration, in which only the addresses are changed. */
export async function startProxy(port, upstreams) {
  const folder = newFolder();
  const site = readFileSync('examples/nginx.conf', 'utf8')
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace(/server 10\.0\.0\.(\d):4280(.*)/g, (_, number, rest) =>
      upstreams[number - 1] ? `server 127.0.0.1:${upstreams[number - 1]}${rest}` : '',
    );
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; worker_rlimit_nofile 20000;
     events { worker_connections 16000; }
     http { access_log off; ${spools.join(' ')}\n${site} }`,
  );
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return service({ folder, program: find('nginx'), args, signal: 'SIGTERM', ready: () => accepts(port) });
}
