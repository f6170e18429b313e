// The commands that take over the terminal.

import { Refusal } from '../../../core/refusal.ts';
import type { Tier } from '../../../core/tiers.ts';
import { defaultName } from '../../../messages/compiled/maze.ts';
import { nameOrRefuse } from '../../../platform/names/names.ts';
import { requireWritable } from '../../../platform/storage/files.ts';
import { warn } from '../../../platform/terminal/output.ts';
import { requireTerminal } from '../../../platform/terminal/session.ts';
import { playerName, withPlayerName } from '../../../progress/settings.ts';
import type { Cabinet } from '../../../shell/cabinet.ts';
import { launch, openHost } from '../../../shell/terminal/launch.ts';
import { connectBot } from '../bot-link.ts';
import { seedsAfter } from '../rules/deal.ts';
import { SPRINT_ID } from '../rules/identity.ts';
import { CLASSIC, SPRINT } from '../rules/locked.ts';
import { LONGEST_TEXT } from '../rules/record-file.ts';
import { findFault } from '../rules/verify.ts';
import { type DuelOptions, playDuel } from './duels.ts';
import { readMatch, unverified } from './reports.ts';
import { resultScene } from './result-scene.ts';

export interface PlayOptions {
  bot?: Tier;
  seed?: string;
  server?: string;
  join?: string;
  quick?: boolean;
  sprint?: boolean;
  name?: string;
  record?: string;
}

const GOODBYE_MS = 1000;

function requireConsistent({ bot, seed, server, join, quick }: PlayOptions): void {
  if (server === undefined && (join !== undefined || quick))
    throw new Refusal('--join and --quick need --server.');
  if (server !== undefined && bot) throw new Refusal('Choose only one of --bot and --server.');
  if (server !== undefined && seed !== undefined)
    throw new Refusal('A server picks its own seeds, so leave out --seed.');
  if (join !== undefined && quick) throw new Refusal('Choose only one of --join and --quick.');
  if (seed && seed.length > LONGEST_TEXT)
    throw new Refusal(`A match's seed can have at most ${LONGEST_TEXT} characters.`);
}

async function rememberedName(games: readonly Cabinet[]): Promise<string> {
  const { profile, notice } = await openHost(games);
  if (notice) warn(notice);
  return playerName(profile) || defaultName;
}

async function takeSeat(
  server: string,
  name: string,
  { join, quick, sprint }: PlayOptions,
): Promise<DuelOptions> {
  // Loaded late: a match against a bot does not need them.
  const { connectOnline } = await import('../online-link.ts');
  const { arcadeAddress } = await import('../../../platform/rooms/client.ts');
  const { seatNotes } = await import('./seat-notes.ts');
  const address = String(arcadeAddress(server));
  const { token, keep } = seatNotes(address, name);
  const order =
    join === undefined
      ? ({ kind: quick ? 'quick' : 'create' } as const)
      : ({ kind: 'join', code: join } as const);
  const link = await connectOnline(
    { server, name, order, token, onSeat: (seat) => keep(seat.token) },
    sprint ? SPRINT : CLASSIC,
  );
  return { link, mode: 'online', server: address };
}

export async function play(games: readonly Cabinet[], options: PlayOptions): Promise<void> {
  const { bot = 'novice', seed, server, record: file } = options;
  const name = options.name === undefined ? undefined : nameOrRefuse(options.name);
  requireConsistent(options);
  if (file !== undefined) requireWritable(file);
  requireTerminal();
  const online =
    server === undefined ? undefined : await takeSeat(server, name ?? (await rememberedName(games)), options);
  const [variant, mode] = options.sprint ? ([SPRINT, SPRINT_ID] as const) : [CLASSIC, bot];
  const nextSeed = seed === undefined ? undefined : seedsAfter(seed, variant);
  try {
    await launch(games, (terminal, host) => {
      if (name && name !== playerName(host.profile))
        void host.change((profile) => withPlayerName(profile, name));
      const seat = online ?? { link: connectBot(bot, host.profile, nextSeed, variant), mode };
      return playDuel(terminal, host, { ...seat, file });
    });
  } finally {
    if (online) {
      online.link.close();
      // The profile is saved by now, and on a dead network the socket would wait long for its goodbye.
      setTimeout(() => process.exit(), GOODBYE_MS).unref();
    }
  }
}

export function watch(games: readonly Cabinet[], file: string): Promise<void> {
  const record = readMatch(file);
  const fault = findFault(record);
  if (fault) throw unverified(file, fault);
  return launch(games, (terminal, host) => terminal.show(resultScene(host, record, 0)));
}
