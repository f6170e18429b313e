import type { ComponentChild } from 'preact';
import { valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import { parseReplay, REPLAY_FILE, unknownGame } from '../../core/replay-file.ts';
import { readText } from '../../platform/browser/read-text.ts';
import type { Profile } from '../../progress/profile.ts';
import { parseProfile } from '../../progress/profile-file.ts';
import { type Arcade, loadGame, type WebGame } from './arcade.ts';

/** Enough of a file to find its first fields in, however large the rest is. */
const HEAD_BYTES = 100_000;

/** In a game that has levels, whatever is not another of our files is taken for one, to be told its faults. */
async function ownerOfLevel({ games }: Arcade, file: File, current: WebGame | undefined) {
  // A file that cannot be read is refused, with the reason, when the whole of it is asked for.
  const start = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => '');
  // UTF-16 pads each plain letter with a zero.
  const head = start.replaceAll('\0', '');
  if (/"format"\s*:\s*"gauntlet-/.test(head)) return undefined;
  const owner = games.find(({ levelFields }) => levelFields?.some((field) => head.includes(`"${field}"`)));
  return owner ?? (current?.levelFields && current);
}

/** A file that the player chose or dropped is told by its content, not by its name. */
export async function openDocument(
  arcade: Arcade,
  file: File,
  current: WebGame | undefined,
): Promise<{ profile: Profile } | { screen: ComponentChild; title: string; game: WebGame }> {
  const maker = await ownerOfLevel(arcade, file, current);
  if (maker)
    return { game: maker, title: 'Level', screen: await (await loadGame(maker)).openLevel?.(arcade, file) };
  const text = await readText(file, REPLAY_FILE);
  if (text.includes('"gauntlet-profile"')) return { profile: valueOrRefuse(parseProfile(text), file.name) };
  const owner = arcade.games.find(({ ownFormat }) => ownFormat && text.includes(`"${ownFormat}"`));
  if (owner)
    return {
      game: owner,
      title: 'Replay',
      screen: (await loadGame(owner)).openOwnFile?.(arcade, text, file.name),
    };
  if (!text.includes('"gauntlet-replay"'))
    throw new Refusal(`${file.name} is not a Gauntlet profile or replay.`);
  const replay = valueOrRefuse(parseReplay(text), file.name);
  const game =
    arcade.games.find(({ replayGame }) => replayGame === replay.game) ??
    valueOrRefuse(unknownGame(replay), file.name);
  return {
    game,
    title: 'Replay',
    screen: await (await loadGame(game)).openReplay?.(arcade, replay, file.name),
  };
}
