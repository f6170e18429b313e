// How a process comes by its database and its peers: in a cluster if there is a Redis, and otherwise alone.
import type { AddressInfo } from 'node:net';
import { Refusal } from '../../core/refusal.ts';
import { localUrl } from '../http/addresses.ts';
import type { Watch } from '../monitoring.ts';
import { type Database, openDatabase } from '../storage/database.ts';
import { canWrite } from '../storage/files.ts';
import { inHome } from '../storage/home.ts';
import { ALONE, type Endpoint, type Peers } from './peers.ts';
import { clearRoster } from './roster.ts';

export interface Membership extends Peers {
  readonly database: Database;
  join(listening: AddressInfo, advertised?: Partial<Endpoint>): Promise<void>;
  /** Only a cluster has another process to hand its games to. */
  drain?(): void;
  leave?(): Promise<void>;
  /** For a start that fails. */
  disconnect?(): void;
}

export async function openMembership(
  place: URL | string,
  redis: URL | undefined,
  watch: Watch,
): Promise<Membership> {
  if (redis) {
    if (place instanceof URL) return (await import('./cluster.ts')).openCluster(redis, place, watch);
    throw new Refusal(
      'REDIS_URL needs DATABASE_URL too, since the processes must share one PostgreSQL database.',
    );
  }
  // With PostgreSQL there may be no data folder, as in a container.
  const lock =
    place instanceof URL && !canWrite(inHome()) ? undefined : await import('../storage/folder-lock.ts');
  const database = await openDatabase(place, lock?.lockFolder);
  await clearRoster(database).catch((error) => database.destroy().then(() => Promise.reject(error)));
  return { ...ALONE, database, join: async (listening) => lock?.recordAddress(localUrl(listening)) };
}
