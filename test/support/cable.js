import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** The same service through a cable. `cut` silences its connections, and new ones until `mend`, with no reset. */
export async function throughCable(address) {
  const url = new URL(address);
  const port = Number(url.port);
  const ends = new Set();
  let isCut = false;
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const end of [near, far]) ends.add(end.on('error', () => {}));
    if (!isCut) near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  url.port = server.address().port;
  return {
    url: url.href,
    cut() {
      isCut = true;
      for (const end of ends) end.unpipe();
    },
    mend: () => (isCut = false),
    stop() {
      server.close();
      for (const end of ends) end.destroy();
    },
  };
}
