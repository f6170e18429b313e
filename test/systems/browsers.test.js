import { expect, onTestFinished, test } from 'vitest';
import { asHost, HOST_KEY, newGame, openBoard } from '../support/classroom.js';
import { startServer } from '../support/served.js';
import { ENGINES } from './engines.js';

// These run in the page.
function press(name) {
  const button = [...document.querySelectorAll('button')].find((each) =>
    each.textContent.trim().endsWith(name),
  );
  button?.click();
  return Boolean(button);
}

function type(text) {
  const field = document.querySelector('input');
  if (field) Object.assign(field, { value: text }).dispatchEvent(new Event('input', { bubbles: true }));
  return Boolean(field);
}

function jump() {
  for (const kind of ['keydown', 'keyup'])
    document.body.dispatchEvent(new KeyboardEvent(kind, { code: 'Space', key: ' ', bubbles: true }));
  return true;
}

const GAMES = [
  { address: 'run/novice?seed=1', ready: 'Jump to start', start: [jump] },
  { address: 'maze/novice', ready: 'Light the torch', start: [press, 'Light the torch'] },
  { address: 'tract/novice?lvl=L1_mouth', ready: 'Launch', start: [press, 'Launch'], is3d: true },
  { address: 'rush/novice?seed=1', ready: 'Move to run', start: [jump], is3d: true },
];

test.each(Object.keys(ENGINES))(
  'in %s a lesson is joined and answered, and each game starts',
  async (name) => {
    const server = await startServer([], { GAUNTLET_HOST_KEY: HOST_KEY });
    onTestFinished(() => server.stop());
    const page = await ENGINES[name]();
    const text = () => expect.poll(() => page.evaluate('document.body.textContent'));
    const act = (action, value) =>
      expect.poll(() => page.evaluate(`(${action})(${JSON.stringify(value)})`)).toBe(true);

    const { id, code } = await newGame(server.url);
    const board = await openBoard(server.url, code);
    onTestFinished(board.close);
    board.send({ type: 'start' });
    await page.goto(`${server.url}summit/#${code}`);
    await text().toContain('Your name');
    await act(type, 'Ada');
    await act(press, 'Join');
    await act(press, 'right');
    await text().toContain('Right!');
    expect((await asHost(server.url, `games/${id}/report`)).pupils).toMatchObject([
      { name: 'Ada', right: 1 },
    ]);
    await page.goto(`${server.url}summit/host/#${new URLSearchParams({ key: HOST_KEY })}`);
    await text().toContain('Games in progress');

    const hasWebGl2 = await page.evaluate("Boolean(document.createElement('canvas').getContext('webgl2'))");
    for (const [visit, { address, ready, start, is3d }] of GAMES.entries()) {
      await page.goto(`${server.url}?${visit}#/${address}`);
      if (is3d && !hasWebGl2) await text().toContain('WebGL 2');
      else {
        await text().toContain(ready);
        await expect
          .poll(async () => {
            await page.evaluate(`(${start[0]})(${JSON.stringify(start[1])})`);
            return page.evaluate('document.body.textContent');
          })
          .not.toContain(ready);
      }
    }
  },
);
