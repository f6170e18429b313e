// One-time codes with which the host lets another device take over a pupil's seat. They are kept in the game's log.
import { createHash, randomInt } from 'node:crypto';
import { makeCode } from '../../platform/rooms/codes.ts';
import type { HandBack } from '../rules/commands.ts';

const LIFETIME_MS = 5 * 60_000;

/** The log keeps only this of a token or a code, so a copy of the database seats nobody. */
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('base64url');

export function newHandBack(now = Date.now()): { code: string; handBack: HandBack } {
  const code = makeCode(randomInt);
  return { code, handBack: { codeHash: hashOf(code), expiresAt: now + LIFETIME_MS } };
}

export const isOpenedBy = (handBack: HandBack | null, code: string, now = Date.now()): boolean =>
  handBack !== null && now <= handBack.expiresAt && handBack.codeHash === hashOf(code);
