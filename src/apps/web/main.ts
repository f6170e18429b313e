import '../../shell/web/theme.css';
import '../../shell/web/menus.css';
import '../../shell/web/play.css';
import { MAZE_IN_BROWSER } from '../../games/maze/web/cabinet.ts';
import { RUNNER_IN_BROWSER } from '../../games/runner/web/cabinet.ts';
import { SUMMIT_SIGNPOST } from '../../games/summit/web/signpost.ts';
import { startArcade } from '../../shell/web/app.tsx';
import { openHost } from '../../shell/web/open-host.ts';

const games = [RUNNER_IN_BROWSER, MAZE_IN_BROWSER];

/** The offline copy waits, so that it never competes with the first frame. */
const OFFLINE_COPY_DELAY_MS = 1500;

void openHost(games.map((game) => game.challenge)).then((host) => {
  startArcade(document.getElementById('arcade') ?? document.body, host, games, [SUMMIT_SIGNPOST]);
});

// Plain HTTP has no service worker, and blocked storage refuses one: the arcade then needs its server.
setTimeout(() => navigator.serviceWorker?.register('./offline.js').catch(() => {}), OFFLINE_COPY_DELAY_MS);
