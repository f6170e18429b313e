// The service worker. The build puts `BUILD`, this release's name and files, ahead of it.
const PREFIX = `gauntlet ${registration.scope} `;
// The first release's pages register it with no language.
const SUFFIX = BUILD.suffixes[new URLSearchParams(location.search).get('language')] ?? BUILD.suffixes.en;
const CACHE = `${PREFIX}${BUILD.name} ${SUFFIX}`;
const [FILES, EXTRAS] = [BUILD.files, BUILD.extras].map((files) =>
  files.map((file) => file.replace('*', SUFFIX)),
);

async function copyFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
}

// The extras are a large game's files. A page asks for them to be kept once that game has been chosen.
async function copyExtras() {
  const cache = await caches.open(CACHE);
  const copies = await Promise.all(EXTRAS.map((file) => cache.match(file, { ignoreVary: true })));
  await cache.addAll(EXTRAS.filter((_, index) => !copies[index]));
}

// A new release waits until no page of the old one is open, so none loses the files that it still needs.
async function dropOldCopies() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

/** How long a server that has hung is waited for, where there is a copy to use instead. */
const TIMEOUT_MS = 3000;

/** Resolves once the body is in, since a server can also hang half way through it. */
async function fetchWhole(request) {
  const response = await fetch(request);
  // So a proxy answers for a server that is down.
  if (response.status >= 500) throw new Error(`Status ${response.status}`);
  await response.clone().arrayBuffer();
  return response;
}

async function answer(request) {
  const copy = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  if (!copy) return fetch(request).catch(() => Response.error());
  // Assets are named by their content. Anything else may have changed, so the network goes first.
  if (request.url.startsWith(`${registration.scope}assets/`)) return copy;
  const timeUp = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, copy));
  return Promise.race([fetchWhole(request).catch(() => copy), timeUp]);
}

addEventListener('install', (event) => event.waitUntil(copyFiles()));
addEventListener('activate', (event) => event.waitUntil(dropOldCopies()));
addEventListener('message', (event) => event.data === 'keep-extras' && event.waitUntil(copyExtras()));
addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
