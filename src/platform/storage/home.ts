import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** A path in the data folder. */
export function inHome(...parts: string[]): string {
  return join(resolve(process.env.GAUNTLET_HOME || envPaths('gauntlet', { suffix: '' }).data), ...parts);
}
