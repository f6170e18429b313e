import { DUSK, EMBER, GOLD, INK, NIGHT } from '../../../../../platform/browser/palette.ts';
import { times } from '../../../../../platform/browser/pen.ts';
import { across, arch, bricks, chain, type Easel, type Place, scatter, sky, TILE } from './painting.ts';

const STOREY = 136;
const MOONLIGHT = '#7f8fe8';

function windows(easel: Easel): void {
  const { rect, glow, top } = easel;
  sky(easel, NIGHT, '#34357a');
  for (let base = -46; base > top; base -= STOREY) {
    across(8, (x) => {
      glow(MOONLIGHT, x, base - 24, 38, 0.3);
      arch(easel, NIGHT, x, base + 2, 11, 50);
      arch(easel, '#5763b8', x, base, 9, 46);
      arch(easel, '#8090de', x, base - 14, 6, 28);
      rect(DUSK, x - 1, base - 46, 2, 46);
      times(4, (bar) => rect(DUSK, x - 9, base - 9 - bar * 9, 18));
      times(46, (row) =>
        rect(MOONLIGHT, x - 9 - row * 0.6, base + 2 + row, 18 + row * 0.3, 1, 0.2 - row * 0.004),
      );
    });
  }
}

function cloister(easel: Easel): void {
  const { rect, cut, top } = easel;
  for (let base = 0; base > top; base -= STOREY) {
    rect('#242050', 0, base - STOREY, TILE, STOREY);
    cut(() => across(8, (x) => arch(easel, INK, x, base - 14, 26, 100)));
    rect('#322e68', 0, base - 15, TILE);
    across(8, (x) => {
      rect('#322e68', x + 26, base - 88, 1, 74);
      rect('#2b275c', x + 24, base - 90, 16, 3);
    });
  }
}

function wall(easel: Easel): void {
  const { rect, cut, tint, glow, top } = easel;
  rect('#17132a', 0, top, TILE, -top);
  bricks(easel, ['#262042', '#221c3c', '#2a2349'], top - (top % 8) - 8, 0);
  for (let base = 0; base > top; base -= STOREY) {
    const sill = base ? base - 12 : 0;
    across(4, (x) => {
      arch(easel, INK, x, sill, 48, 119 + sill - base);
      arch(easel, '#3a3263', x, sill, 47, 118 + sill - base);
      times(13, (joint) => {
        const [cos, sin] = [Math.cos((joint * Math.PI) / 12), Math.sin((joint * Math.PI) / 12)];
        easel.line(NIGHT, x + cos * 42, base - 71 - sin * 42, x + cos * 47, base - 71 - sin * 47);
      });
      times(6, (joint) => rect(NIGHT, x - 47, base - 61 + joint * 10, 94));
      cut(() => arch(easel, INK, x, sill, 42, 113 + sill - base));
    });
    rect('#3a3263', 0, base - STOREY, TILE, 3);
    rect(INK, 0, base - STOREY + 3, TILE, 2);
    across(4, (x, index) => {
      if (base) banner(easel, x + 64, base - 108, index);
      else torch(easel, x + 64, -72);
    });
  }
  across(3, (x) => chain(easel, '#3a3263', x + 140, -84));
  tint(() => across(4, (x) => glow(EMBER, x + 64, -76, 62, 0.5)));
}

function torch({ stamp, glow, flame }: Easel, x: number, y: number): void {
  glow(GOLD, x, y - 5, 26, 0.4);
  stamp('oooooo kooook .kook. ..kk.. ..kk.. .kkkk. ..kk.. ..kk.. ..kk..', x - 3, y);
  flame(x, y);
}

function banner({ rect, stamp }: Easel, x: number, y: number, index: number): void {
  times(16, (strip) => {
    rect(index & 1 ? '#5a2347' : '#22465e', x - 8 + strip, y, 1, 48 + Math.abs(strip - 7.5));
    if (strip % 5 === 0) rect(INK, x - 8 + strip, y, 1, 48, 0.25);
  });
  rect('#8a6238', x - 10, y - 1, 20, 2);
  stamp('o.oo.o oooooo .oooo. ..oo.. ..oo.. .oooo.', x - 3, y + 16);
}

export const DUNGEON: Place = {
  layers: [windows, cloister, wall],
  floor: ['#b3a6d6', '#655a96', '#352d5c', '#2c2550'],
  dressFloor(easel, depth) {
    const { roll, stamp } = easel;
    scatter(easel, '#867ab8', 70, 2, 5, 5);
    times(depth / 8, () => {
      stamp('.dddd. dddddd dkddkd dddddd .d.dd.', roll(0, TILE), roll(14, depth));
    });
  },
  mote: GOLD,
  moteRise: 4,
};
