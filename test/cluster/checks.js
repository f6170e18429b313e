import { expect, onTestFinished, vi } from 'vitest';
import { asHost } from '../support/classroom.js';
import { startCluster } from '../support/cluster.js';

export async function clusterForTest(...details) {
  const cluster = await startCluster(...details);
  onTestFinished(cluster.stop);
  return cluster;
}

export const eventually = (isTrue) => vi.waitUntil(isTrue, { timeout: 30_000, interval: 50 });

export const eventsOf = (cluster, event) => cluster.logs().filter(({ msg }) => msg === event);

/** Ends the lesson, and compares what the phones were told with the stored log and with the report. */
export async function expectEachAnswerOnce(cluster, { game, phones, end }) {
  await end();
  const batches = await cluster.query(
    'select position, entries from summit_log where game_id = $1 order by 1',
    [game.id],
  );
  const log = [];
  for (const { position, entries } of batches) {
    expect(position).toBe(log.length);
    log.push(...JSON.parse(entries).map(([, command]) => command));
  }
  const names = log.filter(({ type }) => type === 'join').map(({ name }) => name);
  const { pupils } = await asHost(cluster.url, `games/${game.id}/report`);
  expect(names).toHaveLength(phones.length);
  for (const { view, views, acknowledged, answers } of phones) {
    const stored = log.filter(({ type, pupil }) => type === 'intent' && names[pupil] === view.name);
    expect(stored.map(({ turn }) => turn)).toEqual(acknowledged);
    expect(pupils.find(({ name }) => name === view.name).right).toBe(answers);
    expect(answers).toBeGreaterThan(0);
    const turns = views.map(({ turn }) => turn);
    expect(turns).toEqual(turns.toSorted((a, b) => a - b));
  }
}
