// Shortest routes through a maze, found without the game's own code.
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** As directions in the maze's own frame: north 0, east 1, south 2, west 3. */
export function routeBetween({ cells, width }, from, to) {
  const queue = [{ at: from, route: [] }];
  const reached = new Set([String(from)]);
  for (const { at, route } of queue) {
    if (String(at) === String(to)) return route;
    STEPS.forEach(([dx, dy], direction) => {
      const next = [at[0] + dx, at[1] + dy];
      if (!(cells[at[1] * width + at[0]] & (1 << direction)) || reached.has(String(next))) return;
      reached.add(String(next));
      queue.push({ at: next, route: [...route, direction] });
    });
  }
  throw new Error(`No route leads from ${from} to ${to}.`);
}

/** Player one's. Player two sees the maze turned, so the same directions win for them too. */
export function winningRoute(maze) {
  const [{ start, key, exit }] = maze.players;
  return [...routeBetween(maze, start, key), ...routeBetween(maze, key, exit)];
}
