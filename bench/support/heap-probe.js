// Preloaded into a server: on SIGUSR2 it collects its garbage and prints what it still holds.
process.on('SIGUSR2', () => {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  console.log(`memory ${heapUsed + external} ${rss}`);
});
