// What a server tells whoever runs it: faults, events and metrics.

import { Router } from 'express';
import { Counter, collectDefaultMetrics, Gauge, register } from 'prom-client';
import { diskFault } from './storage/engine.ts';
import { warn } from './terminal/output.ts';

/** No field may hold a player's name or address, or a key. */
type Fields = Readonly<Record<string, string | number>>;

export interface Watch {
  fault(what: string, error: unknown): void;
  note(event: string, fields?: Fields): void;
}

export type LogFormat = 'text' | 'json';

const faults = new Counter({ name: 'gauntlet_faults_total', help: 'Faults that the server went on from.' });
const events = new Counter({ name: 'gauntlet_events_total', help: 'Logged events.', labelNames: ['event'] });

/** Text is for a teacher's laptop, and tells only of faults. Both go to standard error. */
export async function openWatch(format: LogFormat): Promise<Watch> {
  const { pino } = format === 'json' ? await import('pino') : {};
  const json = pino?.(
    { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    process.stderr,
  );
  return {
    fault(what, error) {
      faults.inc();
      // Not the error's other fields: a database's can quote the row.
      const { message, stack } =
        error instanceof Error ? error : { message: String(error), stack: undefined };
      const cause = diskFault(error)?.text ?? message;
      if (json) json.error({ what, error: cause, stack }, 'fault');
      else warn(`${what} failed, and the server goes on: ${cause}`);
    },
    note(event, fields = {}) {
      events.inc({ event });
      if (json) json.info(fields, event);
    },
  };
}

/** A metric that is read when it is asked for. */
export function gauge(name: string, help: string, read: () => number): void {
  register.removeSingleMetric(`gauntlet_${name}`);
  const metric: Gauge = new Gauge({ name: `gauntlet_${name}`, help, collect: () => metric.set(read()) });
}

export function metricsRoutes(gate: Router): Router {
  let isCollecting = false;
  return Router()
    .use('/metrics', gate)
    .get('/metrics', async (_request, response) => {
      // Watching the event loop wakes the process a hundred times a second, so it waits to be wanted.
      if (!isCollecting) collectDefaultMetrics();
      isCollecting = true;
      response.type(register.contentType).send(await register.metrics());
    });
}
