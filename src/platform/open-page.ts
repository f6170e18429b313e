import { spawn } from 'node:child_process';

/** Not through PowerShell, as libraries do it, since schools often block that. */
const OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
  darwin: ['/usr/bin/open'],
};

/** In the user's browser. Where there is none nothing happens, so the caller prints the address too. */
export function openPage(url: string): void {
  const [program, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
