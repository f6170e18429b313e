import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COMMAND, execute, scratchFolder } from '../support/command.js';
import { invitationOf, startServer } from '../support/served.js';

let server;
beforeAll(async () => {
  server = await startServer();
}, 60_000);
afterAll(() => server.stop());

/** With the path just as it is given, and the body just as it comes. */
async function ask(path, headers = {}) {
  const { hostname, port } = new URL(server.url);
  const [response] = await once(get({ hostname, port, path, headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const script = () => `assets/${readdirSync('dist/web/assets').find((name) => /^arcade.*\.js$/.test(name))}`;

test('it listens on loopback, and is healthy as soon as it says where', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(server.output.stdout).toBe(`Gauntlet is at ${server.url}\n${invitationOf(server)}`);
  const { status, headers, body } = await ask('/healthz');
  expect([status, headers['cache-control'], String(body)]).toEqual([200, 'no-store', '{"status":"ok"}']);
});

test("the page's policy allows only its own files and its own socket, whatever the Host header says", async () => {
  const policy =
    "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'; frame-ancestors 'none'; connect-src 'self'";
  const { headers } = await ask('/');
  expect(headers).toMatchObject({
    'content-security-policy': `${policy} ws://${new URL(server.url).host}`,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
  });
  expect(headers).not.toHaveProperty('x-powered-by');
  expect((await ask('/', { Host: 'a; script-src *' })).headers['content-security-policy']).toBe(policy);
});

test('the page is checked each time, and its assets are compressed and kept for good', async () => {
  const page = await ask('/');
  expect(page.headers['cache-control']).toBe('no-cache');
  expect((await ask('/', { 'If-None-Match': page.headers.etag })).status).toBe(304);
  const asset = await ask(`/${script()}`, { 'Accept-Encoding': 'gzip' });
  expect(asset.headers['cache-control']).toBe('max-age=31536000, immutable');
  expect(String(gunzipSync(asset.body))).toBe(readFileSync(`dist/web/${script()}`, 'utf8'));
});

test.each([
  '/nothing',
  '/../cli/package.json',
  '/%2e%2e/cli/package.json',
  '/assets/..%2f..%2fcli%2fpackage.json',
  '/..\\cli\\package.json',
  '/index.html%00',
  '/%',
])('%s gives nothing', async (path) => {
  const { status, body } = await ask(path);
  expect(status).toBe(404);
  expect(String(body)).not.toMatch(/commonjs|node_modules/);
});

/** Options for Node that run `source` before the command. */
function preloading(source) {
  const file = join(scratchFolder(), 'preload.cjs');
  writeFileSync(file, source);
  return { NODE_OPTIONS: `--require ${file}` };
}

test('--lan prints the address on the network and its QR code, and contacts nothing', async () => {
  const lan = await startServer(
    ['--lan'],
    preloading(`
      require('os').networkInterfaces = () => ({
        lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
        wifi: [{ family: 'IPv4', internal: false, address: '192.0.2.7' }],
      });
      const complain = () => console.error('It reached out.');
      const { Socket } = require('dgram');
      require('net').Socket.prototype.connect = Socket.prototype.connect = Socket.prototype.send = complain;
    `),
  );
  const invitation = invitationOf(lan);
  await lan.stop();
  const address = lan.url.replace('127.0.0.1', '192.0.2.7');
  expect(lan.output).toEqual({
    stdout: `Gauntlet is at ${lan.url}\nOn this network: ${address}\n${renderUnicodeCompact(address, { border: 2 })}\n${invitation}`,
    stderr: '',
  });
});

test("a command that is not the server loads none of the server's packages", async () => {
  const env = {
    GAUNTLET_HOME: scratchFolder(),
    ...preloading("process.on('exit', () => console.error(Object.keys(require.cache).join()));"),
  };
  async function loadedBy(...args) {
    const { stderr } = await execute(process.execPath, [COMMAND, ...args], { env });
    const files = stderr.trim().split('\n').at(-1).split(',');
    return files.map((file) => readFileSync(file, 'utf8')).join();
  }
  expect(await loadedBy('serve', '--port', new URL(server.url).port)).toContain('colyseus');
  expect(await loadedBy('--help')).not.toMatch(/colyseus|X-Powered-By|kysely|libsql|Sec-WebSocket/);
});
