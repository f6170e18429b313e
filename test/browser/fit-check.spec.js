// The check that the walks rely on finds each kind of fault, and nothing in a sound page.
import { expect, test } from '@playwright/test';
import { LONG_NAME, misfits, SIZES } from '../support/fit.js';

const sizes = SIZES.slice(0, 1);
const at = (place) => `style="position: fixed; width: 100px; height: 50px; ${place}"`;
const TALL = '<div style="height: 900px"></div>';

const FAULTY = [
  ['<div style="width: 400px; height: 9px"></div>', 'the page is 408 px wide'],
  // It fits in Times and in Arial.
  [`<p style="white-space: nowrap">${'a'.repeat(33)}</p>`, 'is cut off'],
  [`<button ${at('top: 540px')}></button>`, 'button "" is cut off'],
  ['<div style="height: 9px; overflow: hidden"><input></div>', 'input "" is cut off'],
  ['<button style="width: 30px">Continue</button>', 'spills out of it'],
  [`<button ${at('top: 0')}>A</button><p ${at('top: 10px')}>B</p>`, 'button "A" is covered by p "B"'],
  [`<div role="dialog">${TALL}<div class="actions"><button>A</button></div></div>`, 'is not in view'],
  [`${TALL}<b>A</b>`, 'b "A" is not in view'],
  [`<i ${at('top: 0')}>A</i><i ${at('top: 40px')}>B</i>`, 'i "A" overlaps i "B"'],
];

const SOUND = [
  `<h1>Title</h1>${TALL}<button>A</button><p ${at('bottom: 0; right: 0')}>B</p>`,
  '<div style="overflow: auto"><p style="width: 900px; text-align: right"><button>A</button></p></div>',
  `<p style="overflow: hidden; text-overflow: ellipsis">${LONG_NAME.repeat(3)}</p>`,
  '<button>A</button><div style="position: fixed; inset: 0"><div role="dialog" style="margin: 9px">B</div></div>',
];

test('the check of fit fails on each kind of fault, and only on those', async ({ page }) => {
  async function faultsOf(html) {
    await page.setContent(`<!doctype html>${html}`);
    return misfits(page, 'sample', { sizes, inView: 'b', apart: 'i' });
  }
  for (const [html, fault] of FAULTY) expect((await faultsOf(html)).join('\n'), html).toContain(fault);
  for (const html of SOUND) expect(await faultsOf(html), html).toEqual([]);
});
