import { BONE, INK } from '../../../../../platform/browser/palette.ts';
import { times } from '../../../../../platform/browser/pen.ts';
import { ridge, swell } from './hills.ts';
import { across, arch, bricks, type Easel, type Place, scatter, sky, TILE } from './painting.ts';

const FAR_STONE = '#4b3a78';
const MOSS = '#3f7a52';

function night(easel: Easel): void {
  const { oval, glow, roll, top, haze } = easel;
  const moonY = Math.min(-108, top * 0.72);
  sky(easel, '#16163e', '#a8588a');
  haze('#f0a078', -84, -20, 0.6);
  scatter(easel, BONE, -top, top, top * 0.35);
  glow('#ffd9c0', 216, moonY, 64, 0.4);
  oval('#f7e3c8', 216, moonY, 20);
  times(8, () => oval('#e6c9b4', 216 + roll(-11, 11), moonY + roll(-11, 11), roll(2, 5)));
  times(-top / 14, () => {
    const [x, y] = [roll(0, TILE), roll(top * 0.85, -60)];
    times(3, (wisp) => oval('#8a5c9c', x + wisp * 12, y + wisp * 2, roll(18, 40), 2, 0.4));
  });
  ridge(easel, '#6e4888', 48, 18, 3);
}

function towers(easel: Easel): void {
  const { rect, roll, top } = easel;
  across(9, (left) => {
    const [x, width, height] = [
      left + roll(0, 30),
      Math.round(roll(3, 6) - top / 150) * 4,
      roll(46, 40 - top * 0.33),
    ];
    rect(FAR_STONE, x, -height, width - 2, height);
    times(width / 4, (merlon) => rect(FAR_STONE, x + merlon * 4, -height - roll(0, 4), 2, 6));
    rect('#624a8e', x + width - 3, -height, 1, height);
    times(height / 30, (floor) =>
      rect(roll(0, 3) < 1 ? '#e8a868' : '#382c62', x + 4, 9 - height + floor * 16, 2, 4),
    );
  });
  ridge(easel, FAR_STONE, 34, 8, 4);
  ridge(easel, '#352c5e', 22, 7, 7);
}

function aqueduct(easel: Easel): void {
  const { rect, cut, roll, oval } = easel;
  rect('#1b1c38', 0, -96, TILE, 96);
  bricks(easel, ['#2a2b4e', '#252646', '#2b3450'], -96, 0);
  rect('#5a5484', 0, -97, TILE, 2);
  cut(() => {
    across(6, (x) => arch(easel, INK, x, 0, 31, 82));
    // Each fallen stretch takes whole piers with it, so that no stump is left to pass for a pillar.
    for (const x of [213, 469]) {
      rect(INK, x - 42, -70, 84, 70);
      times(8, (course) => {
        const half = 62 - course * 3 + roll(-5, 5);
        rect(INK, x - half, -100 + course * 4, half * 2, 4);
      });
    }
  });
  for (const start of [20, 276]) {
    times(46, () => {
      const x = start + roll(0, 128);
      oval(roll(0, 2) < 1 ? MOSS : '#2a5646', x, -97 + roll(-1, 2), roll(2, 6), 2);
      if (roll(0, 2) < 1) vine(easel, x, -96, roll(8, 36));
    });
  }
}

function vine({ rect }: Easel, x: number, y: number, length: number): void {
  times(length / 2, (step) => {
    const sway = x + 2 * swell(x + step * 4, 7);
    rect('#2a5646', sway, y + step * 2, 1, 2);
    if (step & 1) rect(MOSS, sway + (step & 2) - 1, y + step * 2, 2);
  });
}

export const RUINS: Place = {
  layers: [night, towers, aqueduct],
  floor: ['#b5e08a', '#55925a', '#4a3f5c', '#3c3450'],
  dressFloor(easel, depth) {
    const { rect, roll } = easel;
    times(200, () => rect(roll(0, 2) < 1 ? MOSS : '#55925a', roll(0, TILE), 3, roll(1, 4), roll(2, 8)));
    times(24, () => vine(easel, roll(0, TILE), 7, roll(4, depth * 0.7)));
    scatter(easel, '#f0e6a0', 30, 1, 4);
  },
  mote: '#d8f59a',
  moteRise: 2,
};
