import { reasonIn } from '../../../core/refusal.ts';
import type { Tier } from '../../../core/tiers.ts';
import { writeText } from '../../../platform/storage/files.ts';
import { BOLD, DIM, GREEN, MAGENTA, RED } from '../../../platform/terminal/grid.ts';
import type { Terminal } from '../../../platform/terminal/terminal.ts';
import type { Host } from '../../../shell/host.ts';
import { type Line, newsLines } from '../../../shell/terminal/widgets.ts';
import { bestMatch } from '../best-matches.ts';
import { connectMode } from '../bot-link.ts';
import type { BotMode, Mode } from '../cabinet.ts';
import { Duel } from '../duel.ts';
import type { MatchLink } from '../link.ts';
import { faultInRounds } from '../rules/client.ts';
import { SPRINT } from '../rules/locked.ts';
import type { MatchRecord } from '../rules/record.ts';
import { formatMatch, matchFileName } from '../rules/record-file.ts';
import { endingOf, rematchNotice, roundTitle, scoreText } from '../texts.ts';
import { playScene } from './play-scene.ts';
import { troubleOf } from './play-view.ts';
import { type LiveResult, resultScene } from './result-scene.ts';

export interface DuelOptions {
  readonly link: MatchLink;
  readonly mode: Mode;
  /** Where a rival can join. */
  readonly server?: string;
  /** Where to save each finished match. */
  readonly file?: string | undefined;
}

function rematchLine(duel: Duel): Line | undefined {
  const text = rematchNotice(duel);
  return text ? { text, style: duel.client.rematch.rival ? MAGENTA | BOLD : BOLD } : undefined;
}

function save(record: MatchRecord): Line {
  try {
    writeText(matchFileName(record), formatMatch(record));
    return { text: `Saved as ${matchFileName(record)}`, style: GREEN };
  } catch (error) {
    return { text: reasonIn(error), style: RED };
  }
}

function liveResultOf(duel: Duel, record: MatchRecord): LiveResult {
  const fault = faultInRounds(duel.client);
  const score = scoreText(duel.client);
  const warning = fault && { text: `This match does not verify: ${fault.text}.`, style: RED | BOLD };
  const proof = fault ? undefined : { text: 'Seed, maze and moves verified.', style: DIM };
  const canRematch = () => duel.status.state === 'open' && !duel.client.hasRivalLeft;
  let saved: Line | undefined;
  return {
    title: score && `${endingOf(record, duel.client.seat).title} ${score}`,
    lines: () =>
      [
        warning,
        saved,
        troubleOf(duel) ?? rematchLine(duel),
        ...newsLines(duel.session.news ?? []),
        proof,
      ].flatMap((line) => line ?? []),
    // Not S, which may still be held from the race.
    hints: () => [...(canRematch() ? ['[R] Rematch'] : []), '[F] Save file'],
    press(name) {
      if (name === 'r' && canRematch()) duel.rematch();
      if (name === 'f') saved = save(record);
    },
    isOver: () => duel.client.record?.hash !== record.hash,
  };
}

const breakOf = (duel: Duel, record: MatchRecord): LiveResult => ({
  title: `${roundTitle(record, duel.client.seat)} ${scoreText(duel.client)}`,
  breakMs: duel.realMs(SPRINT.breakMs),
  lines: () => [troubleOf(duel) ?? { text: 'Get ready for the next maze.' }],
  hints: () => [],
  press() {},
  isOver: () => duel.lastRound !== record,
});

/** Plays until the player leaves, through any number of rematches. */
export async function playDuel(
  terminal: Terminal,
  host: Host,
  { link, mode, server = '', file }: DuelOptions,
): Promise<void> {
  const duel = new Duel(host, link, mode);
  duel.onChange = terminal.refresh;
  duel.onDecided = (record) => {
    if (file !== undefined) void host.write(() => writeText(file, formatMatch(record)));
  };
  let shownRound: MatchRecord | undefined;
  try {
    while ((await terminal.show(playScene(terminal, duel, server, shownRound))) === 'result') {
      const { record, seat } = duel.client;
      shownRound = duel.lastRound;
      if (shownRound) await terminal.show(resultScene(host, shownRound, seat, breakOf(duel, shownRound)));
      if (!record) continue;
      const next = await terminal.show(resultScene(host, record, seat, liveResultOf(duel, record)));
      if (next === 'leave') return;
    }
  } finally {
    duel.leave();
  }
}

export const playBot = (terminal: Terminal, host: Host, mode: BotMode): Promise<void> =>
  playDuel(terminal, host, { link: connectMode(mode, host.profile), mode });

export async function watchBest(terminal: Terminal, host: Host, tier: Tier): Promise<boolean> {
  const best = bestMatch(host.replays, tier);
  if (best) await terminal.show(resultScene(host, best, 0));
  return best !== undefined;
}
