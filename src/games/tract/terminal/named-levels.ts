import { existsSync } from 'node:fs';
import { Refusal } from '../../../core/refusal.ts';
import { readText } from '../../../platform/storage/files.ts';
import { findingText } from '../levels/findings.ts';
import { loadText, TOO_LARGE } from '../levels/level-file.ts';
import { LEVEL_FILE } from '../levels/limits.ts';
import { type Loaded, loadData } from '../levels/load.ts';
import { inOrder } from '../levels/order.ts';
import { isCalled, SHIPPED } from '../levels/shipped.ts';
import { advice } from '../levels/spelling.ts';
import type { Level } from '../rules/level.ts';

/** What a command's LEVEL stands for: a shipped level, else a file; with none, all that are shipped. */
export function loadNamed(name: string | undefined): { name: string; loaded: Loaded }[] {
  const shipped = SHIPPED.filter(({ id }) => name === undefined || isCalled(id, name));
  if (name === undefined || shipped.length > 0) {
    return shipped.map((file) => ({ name: file.id, loaded: loadData(file) }));
  }
  if (!/[./\\]/.test(name) && !existsSync(name)) {
    const ids = SHIPPED.map(({ id }) => id);
    throw new Refusal(`There is no level or file called "${name}" (${advice(name, ids).text}).`);
  }
  const text = readText(name, LEVEL_FILE);
  return [{ name, loaded: text.ok ? loadText(text.value) : TOO_LARGE }];
}

/** A level that breaks a law can still be paced and flown. One that cannot be read is refused. */
export function levelsNamed(wanted: string | undefined): Level[] {
  return loadNamed(wanted).map(({ name, loaded }) => {
    if (loaded.ok) return inOrder(loaded.level);
    const [first, ...others] = loaded.errors.map((error) => findingText(name, error));
    throw new Refusal(`${first}${others.length > 0 ? ` "gauntlet tract check" lists the rest.` : ''}`);
  });
}
