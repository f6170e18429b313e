// What Safari on iOS 15.0 lacks, by MDN's tables.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { api, javascript, css } = require('@mdn/browser-compat-data');

const OLDEST = 15;

function isLacking({ __compat }) {
  const [{ version_added: since } = {}] = [__compat?.support.safari_ios ?? []].flat();
  return since === false || Number(since) > OLDEST;
}

const lackingIn = (group) =>
  Object.keys(group).filter((name) => name !== '__compat' && isLacking(group[name]));

/** Globals and their members, as `[owner, name]`. */
export const LACKING_APIS = [api, javascript.builtins].flatMap((group) => [
  ...lackingIn(group).map((name) => ['globalThis', name]),
  ...Object.entries(group).flatMap(([owner, members]) =>
    lackingIn(members).map((name) => [
      owner === 'Window' ? 'globalThis' : owner,
      name.replace(/_static$/, ''),
    ]),
  ),
]);

export const LACKING_CSS = { properties: lackingIn(css.properties), selectors: lackingIn(css.selectors) };

/** Runs in the page, before its own scripts. */
export function removeApis(lacking) {
  const owners = lacking.map(([owner]) => globalThis[owner]);
  for (const [index, [, name]] of lacking.entries())
    for (const holder of [owners[index], owners[index]?.prototype])
      if (holder) Reflect.deleteProperty(holder, name);
}
