// Proxies on loopback, which last as long as the test.
import { once } from 'node:events';
import { createServer as createHttpServer, request as httpRequest } from 'node:http';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

const HOST = '127.0.0.1';

async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  await once(server.listen(0, HOST), 'listening');
  onTestFinished(() => {
    server.close();
    cut();
  });
  return { url: `http://${HOST}:${server.address().port}/`, cut };
}

export const serveHttp = (answer) => listen(createHttpServer(answer));

/** Delays bytes each way by `delayMs()`, in order. `cut` breaks its connections, and `mute` silences them. */
export async function slowProxy(target, delayMs = () => 0) {
  let generation = 0;
  function relay(from, to) {
    const born = generation;
    let queue = Promise.resolve();
    const later = (work) => {
      const due = new Promise((done) => setTimeout(done, delayMs()));
      queue = Promise.all([queue, due]).then(() => born === generation && work());
    };
    from.setNoDelay().on('error', () => {});
    from.on('data', (bytes) => later(() => to.write(bytes))).on('close', () => later(() => to.destroy()));
  }
  const proxy = await listen(
    createServer((near) => {
      const far = connect(new URL(target).port, HOST);
      relay(near, far);
      relay(far, near);
    }),
  );
  return { ...proxy, mute: () => generation++ };
}

/** Passes on only what is under `prefix`, with the prefix or without, to the address that `target()` gives. */
export function subPathProxy(prefix, isStripped, target) {
  function forward({ url, method, headers }, socket) {
    if (!url.startsWith(prefix)) return void socket.destroy();
    const path = isStripped ? url.slice(prefix.length) : url;
    return httpRequest({ host: HOST, port: new URL(target()).port, path, method, headers });
  }
  const server = createHttpServer((request, response) => {
    const onward = forward(request, request.socket);
    onward?.on('response', (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    if (onward) request.pipe(onward);
  });
  server.on('upgrade', (request, near) => {
    const onward = forward(request, near);
    onward?.end().on('upgrade', ({ headers }, far, head) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      near.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
      near.write(head);
      for (const socket of [near, far]) socket.on('error', () => {});
      near.pipe(far).pipe(near);
    });
  });
  return listen(server);
}
