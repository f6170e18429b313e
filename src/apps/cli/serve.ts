import { join } from 'node:path';
import type { Command } from 'commander';
import { Refusal } from '../../core/refusal.ts';
import { wholeOption } from '../../platform/terminal/options.ts';

const DEFAULT_PORT = 4280;

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the arcade to browsers')
    .option('--port <n>', '0 picks a free one', wholeOption('--port', 0, 65_535), DEFAULT_PORT)
    .option('--lan', 'let other devices on the network in')
    .option('--host <address>', 'listen on this address (default: loopback only)')
    .action(async ({ port, lan, host }: { port: number; lan?: boolean; host?: string }) => {
      if (lan && host !== undefined) throw new Refusal('Choose only one of --lan and --host.');
      const { serve } = await import('../server/serve.ts');
      await serve({
        port,
        host: lan ? '0.0.0.0' : (host ?? '127.0.0.1'),
        webRoot: join(import.meta.dirname, '../web'),
      });
    });
}
