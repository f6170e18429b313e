import type { ComponentChild } from 'preact';
import { documentHeader, valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import { parseReplay, REPLAY_FILE, unknownGame } from '../../core/replay-file.ts';
import * as say from '../../messages/compiled/files.ts';
import { readText } from '../../platform/browser/read-text.ts';
import {
  EXPORT_FILE,
  OVERSIZED_EXPORT,
  type ProfileExport,
  parseExport,
} from '../../progress/profile-file.ts';
import { type Arcade, type GameModule, loadGame, type WebGame } from './arcade.ts';

/** Enough of a file to find its first fields in, however large the rest is. */
const HEAD_BYTES = 100_000;

const PROFILE_FORMAT = documentHeader(EXPORT_FILE).format;

async function headOf(file: File): Promise<string> {
  // A file that cannot be read is refused, with the reason, when the whole of it is asked for.
  const start = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => '');
  // UTF-16 pads each plain letter with a zero.
  return start.replaceAll('\0', '');
}

/** Reads even a file that is cut off. No name or other string can pass for the field: its quotes are escaped. */
const formatIn = (text: string) => /"format"\s*:\s*"(gauntlet-[^"]*)"/.exec(text)?.[1];

/** In a game that has levels, a file with no `format` is opened as a level, so that its faults are shown. */
function ownerOfLevel({ games }: Arcade, head: string, current: WebGame | undefined) {
  if (formatIn(head)) return undefined;
  const hasField = (field: string) => RegExp(`"${field}"\\s*:`).test(head);
  return games.find(({ levelFields }) => levelFields?.some(hasField)) ?? (current?.levelFields && current);
}

async function shownBy(game: WebGame, title: string, open: (module: GameModule) => ComponentChild) {
  return { game, title, screen: await open(await loadGame(game)) };
}

/** A file that the player chose or dropped is told by its `format` field, not by its name. */
export async function openDocument(
  arcade: Arcade,
  file: File,
  current: WebGame | undefined,
): Promise<ProfileExport | { screen: ComponentChild; title: string; game: WebGame }> {
  const head = await headOf(file);
  const maker = ownerOfLevel(arcade, head, current);
  const { level, replay: replayTitle } = say.titles;
  if (maker) return shownBy(maker, level, ({ openLevel }) => openLevel?.(arcade, file));
  const isExport = formatIn(head) === PROFILE_FORMAT || /"bestRuns"\s*:/.test(head);
  if (isExport && file.size > EXPORT_FILE.maxBytes) valueOrRefuse(OVERSIZED_EXPORT, file.name);
  const text = await readText(file, isExport ? EXPORT_FILE : REPLAY_FILE);
  const format = formatIn(text);
  if (format === PROFILE_FORMAT) return valueOrRefuse(parseExport(text), file.name);
  const owner = arcade.games.find(({ ownFormat }) => format && ownFormat === format);
  if (owner) return shownBy(owner, replayTitle, ({ openOwnFile }) => openOwnFile?.(arcade, text, file.name));
  if (format !== documentHeader(REPLAY_FILE).format) throw new Refusal(say.unknown({ name: file.name }));
  const replay = valueOrRefuse(parseReplay(text), file.name);
  const game =
    arcade.games.find(({ replayGame }) => replayGame === replay.game) ??
    valueOrRefuse(unknownGame(replay), file.name);
  return shownBy(game, replayTitle, ({ openReplay }) => openReplay?.(arcade, replay, file.name));
}
