import { Redis } from 'ioredis';
import { Refusal } from '../../core/refusal.ts';
import { NETWORK_CAUSES } from '../service-url.ts';

const CONNECT_MS = 3000;
const RETRY_MS = 250;

function causeOf({ code = '', message }: NodeJS.ErrnoException): string {
  if (/^(WRONGPASS|NOAUTH|ERR AUTH)/.test(message)) return 'it refuses the user name or password';
  // Its own limit on silence has no code.
  return NETWORK_CAUSES[/^Socket timeout/.test(message) ? 'ETIMEDOUT' : code] ?? message.replace(/\.$/, '');
}

/** It must answer now. Afterwards it is waited for, however long it is away. */
export async function connectRedis(url: URL): Promise<Redis> {
  const redis = new Redis(url.href, {
    lazyConnect: true,
    connectTimeout: CONNECT_MS,
    socketTimeout: CONNECT_MS,
    retryStrategy: () => RETRY_MS,
    // Colyseus leaves many commands unawaited, and its driver never forgets a failed query: none may fail.
    maxRetriesPerRequest: null,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_MS, { code: 'ETIMEDOUT', message: '' });
      redis.on('error', reject).connect().then(resolve, reject);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new Refusal(`Cannot reach Redis at ${url.host}: ${causeOf(error as NodeJS.ErrnoException)}.`);
  } finally {
    clearTimeout(timer);
  }
}
