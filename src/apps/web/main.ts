import { RUSH_IN_BROWSER } from '../../games/lanes/web/poster.ts';
import '../../shell/web/theme.css';
import '../../shell/web/menus.css';
import '../../shell/web/play.css';
import { MAZE_IN_BROWSER } from '../../games/maze/web/poster.ts';
import { RUNNER_IN_BROWSER } from '../../games/runner/web/poster.ts';
import { SUMMIT_SIGNPOST } from '../../games/summit/web/signpost.ts';
import { TRACT_IN_BROWSER } from '../../games/tract/web/poster.ts';
import { startArcade } from '../../shell/web/app.tsx';
import { openHost } from '../../shell/web/open-host.ts';

const games = [RUNNER_IN_BROWSER, MAZE_IN_BROWSER, TRACT_IN_BROWSER, RUSH_IN_BROWSER];

// A level's author may put Tract's link in the page's own query.
if (new URLSearchParams(location.search).has('lvl')) {
  history.replaceState(null, '', `${location.pathname}#/${TRACT_IN_BROWSER.path}${location.search}`);
}

/** The offline copy waits, so that it never competes with the first frame. */
const OFFLINE_COPY_DELAY_MS = 1500;

void openHost(games).then((host) => {
  startArcade(document.getElementById('arcade') ?? document.body, host, games, [SUMMIT_SIGNPOST]);
});

// Plain HTTP has no service worker, and blocked storage refuses one: the arcade then needs its server.
setTimeout(
  () =>
    navigator.serviceWorker
      ?.register(`./offline.js?language=${document.documentElement.lang}`)
      .catch(() => {}),
  OFFLINE_COPY_DELAY_MS,
);
