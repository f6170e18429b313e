// Holds connections to a port on loopback, in a process with its own allowance of open files. Each message is a
// number of connections to add.
import { once } from 'node:events';
import { connect } from 'node:net';

process.on('disconnect', () => process.exit());
process.on('message', async (count) => {
  for (let opened = 0; opened < count; opened++) {
    const socket = connect(Number(process.argv[2]), '127.0.0.1').on('error', () => {});
    await once(socket.resume(), 'connect');
  }
});
