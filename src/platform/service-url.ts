// The address of a database or of Redis. It may hold a password, so no message repeats it.

import { Refusal } from '../core/refusal.ts';
import { attempt } from './attempt.ts';

const isDecodable = (text: string) => attempt(() => decodeURIComponent(text)) !== undefined;

/** Undefined if the variable is not set. The first scheme is the usual one. */
export function serviceUrl(variable: string, schemes: readonly string[]): URL | undefined {
  const text = process.env[variable]?.trim();
  if (!text) return undefined;
  const url = URL.parse(text);
  // An unescaped "/", "?" or "#" in a password would leave the rest of it where the host should be.
  const isWhole = url && !/@/.test(url.pathname + url.search + url.hash) && isDecodable(text);
  if (isWhole && schemes.some((scheme) => text.toLowerCase().startsWith(`${scheme}://`))) return url;
  throw new Refusal(
    `${variable} must look like ${schemes[0]}://user:password@host:port/database, with any symbols in the password percent-encoded.`,
  );
}

export const NETWORK_CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'nothing listens there',
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'there is no such host',
  EHOSTUNREACH: 'that host cannot be reached',
  ENETUNREACH: 'that host cannot be reached',
  ETIMEDOUT: 'it does not answer',
};
