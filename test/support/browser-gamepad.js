// A gamepad for a page whose clock the test owns.
import { pass } from './browser-runner.js';

export async function plugIn(page) {
  await page.evaluate(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
}

export async function push(page, ...buttons) {
  for (const button of buttons) {
    for (const pressed of [true, false]) {
      await page.evaluate((change) => Object.assign(window.pad.buttons[change.button], change), {
        button,
        pressed,
      });
      await pass(page, 48);
    }
  }
}
