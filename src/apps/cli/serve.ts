import { once } from 'node:events';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import { type Command, Option } from 'commander';
import { Refusal } from '../../core/refusal.ts';
import type { Endpoint } from '../../platform/cluster/peers.ts';
import { wholeOption } from '../../platform/terminal/options.ts';
import { printLines } from '../../platform/terminal/output.ts';
import type { ServeOptions } from '../server/serve.ts';

const DEFAULT_PORT = 4280;
const DEFAULT_DRAIN_SECONDS = 300;

type Flags = Omit<ServeOptions, 'host' | 'webRoot'> & { readonly lan?: boolean; readonly host?: string };

function publicUrlOption(text: string): URL {
  const isPlain = /^https?:\/\/[^/?#@\\]+(\/[\w.~%-]+)*\/?$/i.test(text) && URL.canParse(text);
  if (isPlain) return new URL(text.replace(/\/?$/, '/'));
  throw new Refusal(`--public-url takes an address such as https://example.org/arcade/, not "${text}".`);
}

function advertiseOption(text: string): Partial<Endpoint> {
  const url = /^[\w.:[\]-]+$/.test(text) && URL.parse(`tcp://${text}`);
  if (!url)
    throw new Refusal(`--advertise takes a host, or a host and port such as 10.0.0.5:4280, not "${text}".`);
  return { host: url.hostname.replace(/^\[|\]$/g, ''), ...(url.port && { port: Number(url.port) }) };
}

/** A window that a double-click opened goes with its program, and would take the reason with it. */
async function keepWindowOpen(error: unknown): Promise<never> {
  if (!(error instanceof Refusal && isatty(0))) throw error;
  await printLines([error.message, 'Press Enter to close.']);
  await once(process.stdin, 'data');
  process.exit(2);
}

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve')
    .description('put all the games in a browser, with online play')
    .option('--port <n>', '0 picks a free one', wholeOption('--port', 0, 65_535), DEFAULT_PORT)
    .option('--lan', 'let other devices on the network in')
    .option('--desktop', "as --lan, and open the teacher's page, which then offers Back up, Restore and Stop")
    .addOption(
      new Option('--only <game>', 'leave the other games out, and join at the bare address').choices([
        'summit',
      ]),
    )
    .option('--host <address>', 'listen on this address (default: loopback only)')
    .option('--public-url <url>', 'the address that players use, behind a reverse proxy', publicUrlOption)
    .option('--trust-proxy', "take each player's address from the proxy's X-Forwarded-For")
    .addOption(new Option('--log <format>', 'json is the default in a cluster').choices(['text', 'json']))
    .option(
      '--advertise <host[:port]>',
      'where the other processes of a cluster reach this one',
      advertiseOption,
    )
    .option(
      '--drain-seconds <n>',
      'how long a process of a cluster waits for its matches as it stops',
      wholeOption('--drain-seconds', 0, 3600),
      DEFAULT_DRAIN_SECONDS,
    )
    .action(async ({ lan, host, ...flags }: Flags) => {
      if (lan && host !== undefined) throw new Refusal('Choose only one of --lan and --host.');
      const { serve } = await import('../server/serve.ts');
      await serve({
        ...flags,
        host: host ?? (lan || flags.desktop ? '0.0.0.0' : '127.0.0.1'),
        webRoot: join(import.meta.dirname, '../web'),
      }).catch(flags.desktop ? keepWindowOpen : undefined);
    });
  command
    .command('backup <file>')
    .description("copy the server's sets, games and scores to a new file; it may be running")
    .action(async (file: string) => {
      const { backUp } = await import('../../platform/storage/backup.ts');
      await backUp(file);
      await printLines([`Backed up to ${file}.`]);
    });
  command
    .command('restore <file>')
    .description('put a backup in place, and keep what it replaces; the server must be stopped')
    .action(async (file: string) => {
      const { restore } = await import('../../platform/storage/backup.ts');
      const kept = await restore(file);
      await printLines([`Restored ${file}.`, ...(kept ? [`What it replaced is kept as ${kept}`] : [])]);
    });
  command
    .command('times')
    .description('how long the maze matches on this server have taken')
    .option('--json', 'print one JSON object')
    .action(async ({ json = false }: { json?: boolean }) => {
      const { printMatchTimes } = await import('../../games/maze/room/match-times.ts');
      await printMatchTimes(json);
    });
}
