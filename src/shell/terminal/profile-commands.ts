import type { Command } from 'commander';
import { valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import { readText, writeText } from '../../platform/storage/files.ts';
import { print, printJson, printLines, warn } from '../../platform/terminal/output.ts';
import { openMissions } from '../../progress/goals.ts';
import type { Profile } from '../../progress/profile.ts';
import { EXPORT_FILE, OVERSIZED_EXPORT, parseExport } from '../../progress/profile-file.ts';
import { xpForNextLevel } from '../../progress/rewards.ts';
import { type Cabinet, challengesOf } from '../cabinet.ts';
import { exportProfile, importProfile } from '../profile-transfer.ts';
import { missionLine } from './goals.ts';
import { profileStore, replayShelf } from './launch.ts';
import { achievementLines, recordLines } from './profile.ts';
import { GAP } from './widgets.ts';

export function addProfileCommands(program: Command, games: readonly Cabinet[]): void {
  const challenges = challengesOf(games);
  const store = () => profileStore(challenges);

  async function load(): Promise<Profile> {
    const { value, notice } = await store().load();
    if (notice) warn(notice);
    return value;
  }

  const profiles = program
    .command('profile')
    .description('show your level, records and achievements')
    .option('--json', 'print it as JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const profile = await load();
      const { discovery: _dice, logCodes: _codes, ...shown } = profile;
      const missions = openMissions(profile, challenges).map((mission) => ({ text: missionLine(mission) }));
      const lines = [
        ...recordLines(profile, games),
        GAP,
        ...missions,
        GAP,
        ...achievementLines(profile, games),
      ];
      await (json
        ? printJson({ ...shown, nextLevelXp: xpForNextLevel(profile.level) })
        : printLines(lines.map((line) => line.text)));
    });

  profiles
    .command('export [file]')
    .description('write the profile and its best runs to a file, or to standard output')
    .action(async (file?: string) => {
      const text = exportProfile(await load(), replayShelf());
      if (file === undefined) await print(text);
      else writeText(file, text);
    });

  profiles
    .command('import <file>')
    .description('replace the profile with an exported one, keeping a copy of the old')
    .action(async (file: string) => {
      const text = readText(file, EXPORT_FILE);
      const imported = valueOrRefuse(text.ok ? parseExport(text.value) : OVERSIZED_EXPORT, file);
      const { copy, notice } = await importProfile(store(), replayShelf(), imported);
      const kept = copy ? ` The one before it is kept as ${copy}.` : '';
      await printLines([`Imported a level ${imported.profile.level} profile.${kept}`]);
      if (notice) throw new Refusal(notice);
    });
}
