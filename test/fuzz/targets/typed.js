// What is typed or pasted. Addresses are only read here: nothing connects to one.
import assert from 'node:assert/strict';
import { parseRoute as parseHostRoute } from '../../../src/classroom/web/host/routes.ts';
import { typeset } from '../../../src/classroom/web/typeset.ts';
import { printable } from '../../../src/core/text.ts';
import { nameOrRefuse } from '../../../src/platform/names/names.ts';
import { arcadeAddress } from '../../../src/platform/rooms/client.ts';
import { codeOrRefuse, isCode } from '../../../src/platform/rooms/codes.ts';
import { serviceUrl } from '../../../src/platform/service-url.ts';
import { parseKeys } from '../../../src/platform/terminal/keys.ts';
import { splitFormulas } from '../../../src/questions/formulas.ts';
import { parseRoute } from '../../../src/shell/web/routes.ts';
import { mutatedBytes, mutatedText } from '../../support/mutate.js';
import { countingPage } from '../counting-page.js';
import { GAMES } from './documents.js';

const WEB_GAMES = GAMES.map((game, index) => ({ ...game, path: ['run', 'maze', 'tract'][index] }));

const MOST_FORMULA_NODES = 20_000;

function nodesOf(tex) {
  globalThis.document = countingPage();
  return typeset(tex) && document.nodes;
}

export const TYPED = {
  'terminal keys': {
    runs: 1000,
    input: mutatedBytes('a \r\x1b[A\x1bOB\x1b[I\x1b[0n', '\x1b[?11u\x1b[1092::97;5:3u\x1b[57419;1:2u\x1b[3~'),
    use(bytes) {
      const { events, rest } = parseKeys(String(bytes));
      assert.ok(rest.length < 50, 'too much is kept for later');
      for (const { type, name, phase } of events)
        if (type === 'key') assert.ok(name && ['press', 'repeat', 'release'].includes(phase));
      assert.ok(parseKeys(`${rest}\x03`).events.some(({ name, ctrl }) => name === 'c' && ctrl));
    },
  },
  names: {
    runs: 1000,
    input: mutatedText('Ada', 'Zoë Ng', '山田 太郎', 'x'.repeat(24)),
    use(typed) {
      const name = nameOrRefuse(typed);
      assert.ok(name.isWellFormed() && [...name].length <= 24);
      assert.deepEqual([printable(name), nameOrRefuse(name)], [name, name]);
    },
  },
  codes: {
    runs: 500,
    input: mutatedText('BCDFGH', ' bcd fgh '),
    use: (typed) => assert.ok(isCode(codeOrRefuse(typed))),
  },
  links: {
    runs: 1000,
    input: mutatedText(
      '#/run/endless?seed=7',
      '#/maze/novice',
      '#/tract?lvl=2&s=40',
      '#/profile',
      '#/game/a-1',
    ),
    use(fragment) {
      assert.match(parseHostRoute(fragment)?.id ?? 'home', /^[\w-][\w.-]*$/);
      const { fault, page, game, mode } = parseRoute(fragment, WEB_GAMES);
      if (fault) return 'refused';
      assert.ok(page !== undefined || (WEB_GAMES.includes(game) && mode.id));
    },
  },
  "an arcade's address": {
    runs: 500,
    input: mutatedText('localhost:4280', 'https://example.org/arcade/index.html#/maze?code=BCDFGH'),
    use(typed) {
      const address = arcadeAddress(typed);
      assert.match(address.href, /^https?:\/\/[^?#]+\/$/);
      assert.equal(new URL('rooms/maze', address).origin, address.origin);
    },
  },
  'REDIS_URL and DATABASE_URL': {
    runs: 1000,
    input: mutatedText('redis://:s3cret@example.org:6379/0', 'postgres://me:s3cret%40@example.org/games?a=1'),
    use(text) {
      process.env.FUZZED_URL = text;
      const url = serviceUrl('FUZZED_URL', ['redis', 'postgres']);
      // As both drivers do.
      if (url)
        for (const part of ['username', 'password', 'hostname', 'pathname']) decodeURIComponent(url[part]);
    },
  },
  formulas: {
    runs: 500,
    input: mutatedText(
      String.raw`Is $\frac{1}{2}x^2 \le \sqrt[3]{y_1}$ for \$5?`,
      String.raw`$$\begin{array}{c|c} 1 & 2 \\[3pt] 3 & 4 \end{array}$$`,
      String.raw`$\begin{alignat}{2} a &= 1 \end{alignat}$ $\begin{alignedat}{2} a &= 1 \end{alignedat}$`,
      String.raw`$\ce{2H2 + O2 -> 2H2O}$ $\rule{2em}{1em}\hspace{3em}\char"41$ $\color{red}\text{up 1}$`,
    ),
    use(text) {
      const sizes = splitFormulas(text).flatMap(({ tex }) => (tex && nodesOf(tex)) || []);
      if (sizes.length === 0) return 'refused';
      assert.ok(Math.max(...sizes) < MOST_FORMULA_NODES, 'it would swamp the page');
    },
  },
};
