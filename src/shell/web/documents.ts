import type { ComponentChild } from 'preact';
import { valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import { parseReplay, REPLAY_FILE, unknownGame } from '../../core/replay-file.ts';
import { readText } from '../../platform/browser/read-text.ts';
import type { Profile } from '../../progress/profile.ts';
import { parseProfile } from '../../progress/profile-file.ts';
import { type Arcade, loadGame } from './arcade.ts';

/** A file that the player chose or dropped is told by its content, not by its name. */
export async function openDocument(
  arcade: Arcade,
  file: File,
): Promise<{ profile: Profile } | { screen: ComponentChild }> {
  const text = await readText(file, REPLAY_FILE);
  if (text.includes('"gauntlet-profile"')) return { profile: valueOrRefuse(parseProfile(text), file.name) };
  const owner = arcade.games.find(({ ownFormat }) => ownFormat && text.includes(`"${ownFormat}"`));
  if (owner) return { screen: (await loadGame(owner)).openOwnFile?.(arcade, text, file.name) };
  if (!text.includes('"gauntlet-replay"'))
    throw new Refusal(`${file.name} is not a Gauntlet profile or replay.`);
  const replay = valueOrRefuse(parseReplay(text), file.name);
  const game =
    arcade.games.find(({ replayGame }) => replayGame === replay.game) ??
    valueOrRefuse(unknownGame(replay), file.name);
  return { screen: await (await loadGame(game)).openReplay?.(arcade, replay, file.name) };
}
