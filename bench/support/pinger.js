// Asks for an address over and over. Each message is answered with the longest wait since the last.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData as url } from 'node:worker_threads';

let longest = 0;
let isAsked = false;
parentPort.on('message', () => (isAsked = true));

for (;;) {
  const began = performance.now();
  await (await fetch(url)).text();
  longest = Math.max(longest, performance.now() - began);
  if (isAsked) {
    parentPort.postMessage(longest);
    [longest, isAsked] = [0, false];
  }
  await sleep(2);
}
