import { TEAL } from '../../../../../platform/browser/palette.ts';
import { times } from '../../../../../platform/browser/pen.ts';
import { ridge, swell } from './hills.ts';
import { across, type Easel, type Place, scatter, sky, TILE } from './painting.ts';

const VIOLET = '#a98bff';
const VIOLET_CAP = { light: VIOLET, shade: '#6f5ac4' };
const TEAL_CAP = { light: '#4cc2ba', shade: '#2b8a96' };

type Cap = typeof TEAL_CAP;

/** Rock from floor to roof, pinched in the middle. */
function column({ rect, top, roll }: Easel, colour: string, rim: string, x: number, waist: number): void {
  const twist = roll(0, TILE);
  for (let y = top; y < 0; y += 2) {
    const half = waist * (1 + 2.4 * ((2 * y) / top - 1) ** 4) + 3 * swell(y + twist, 6);
    const left = x - half + 6 * swell(y + twist, 2);
    rect(colour, left, y, half * 2, 2);
    rect(rim, left, y, roll(1, 4), 2);
    if (roll(0, 1) < 0.2) rect(rim, left + roll(0, half), y, roll(2, half), 1, 0.5);
  }
}

function roof({ rect, roll, top }: Easel, colour: string, rim: string, count: number, reach: number): void {
  across(count, (x) => {
    const length = roll(0.3, 1) * reach * -top;
    const half = roll(7, 15);
    times(length / 2, (step) => {
      const width = 1 + half * 2 * (1 - (step * 2) / length) ** 1.5;
      rect(colour, x - width / 2, top + step * 2, width, 2);
      rect(rim, x - width / 2, top + step * 2, 1, 2);
    });
  });
}

function lake(easel: Easel): void {
  const { rect, roll, glow, top } = easel;
  sky(easel, '#0c1a2e', '#1d6a78');
  scatter(easel, TEAL, -top, top, top * 0.4);
  across(3, (left) => {
    const x = left + 20;
    rect(TEAL, x, top, 16, -top, 0.2);
    times(-top / 2, () => rect('#b8fff2', x + roll(0, 16), roll(top, -30), 1, roll(4, 18), 0.18));
    easel.stream('#6cc4bc', x, 16, -46);
    glow(TEAL, x + 8, -32, 50, 0.45);
  });
  ridge(easel, '#16505f', 38, 14, 3);
  rect('#1b6170', 0, -28, TILE, 28);
  scatter(easel, '#3fa5a5', 110, -28, -6, 14);
}

function hollows(easel: Easel): void {
  across(5, (x) => column(easel, '#133a4d', '#1d5768', x + easel.roll(0, 50), easel.roll(6, 12)));
  roof(easel, '#133a4d', '#1d5768', 30, 0.55);
  ridge(easel, '#133a4d', 12, 6, 5);
}

function mushroom(
  { oval, rect, line, roll }: Easel,
  cap: Cap,
  x: number,
  y: number,
  size: number,
  rootX: number,
): void {
  line('#3f7f8c', x - 1, y, rootX, y + size * 2 - 2, 2);
  for (let row = 0; row < size * 0.7; row++) {
    const half = Math.round(size * Math.sqrt(1 - (row / (size * 0.7)) ** 2));
    rect(row < 2 ? cap.shade : cap.light, x - half, y - row, half * 2);
  }
  oval('#16394a', x, y + 1, size - 1, 1);
  times(size / 2, () => rect('#e4fff8', x + roll(-0.6, 0.5) * size, y - roll(2, size * 0.5), 2, 1, 0.8));
}

function glowWorms({ rect, roll, glow, top }: Easel): void {
  times(36, () => {
    const [x, y] = [roll(0, TILE), top * roll(0.55, 0.8)];
    rect(TEAL, x, top, 1, y - top, 0.14);
    glow(TEAL, x, y, 6, 0.4);
    rect('#b8fff2', x, y - 1, 1, 2);
  });
}

function grotto(easel: Easel): void {
  const { glow, roll, top } = easel;
  glowWorms(easel);
  roof(easel, '#0b1c2c', '#16394a', 22, 0.36);
  across(3, (left, index) => {
    const x = left + 110;
    column(easel, '#0d2233', '#1a4456', x, 15);
    for (let y = -roll(70, 88), side = index & 1 ? 1 : -1; y > top + 30; y -= roll(80, 120), side = -side) {
      const cap = side > 0 ? VIOLET_CAP : TEAL_CAP;
      easel.oval('#16394a', x + side * 8, y + 24, 13, 3);
      glow(cap.light, x + side * 12, y, 46, 0.42);
      mushroom(easel, cap, x + side * 17, y, 12, x + side * 8);
      mushroom(easel, cap, x - side * 2, y + 10, 7, x + side * 3);
      mushroom(easel, cap, x + side * 23, y + 14, 5, x + side * 15);
    }
  });
}

export const CAVERN: Place = {
  layers: [lake, hollows, grotto],
  floor: ['#8fe6d4', '#35808a', '#193e50', '#143345'],
  dressFloor(easel, depth) {
    const { oval, rect, roll, glow } = easel;
    rect('#0f2636', 0, 7, TILE, depth);
    times(depth * 6, () => {
      const [x, y, size] = [roll(0, TILE), roll(12, depth + 4), roll(3, 9)];
      oval('#215064', x, y - 1, size, size / 2);
      oval('#173a4c', x, y, size, size / 2);
    });
    times(90, () => rect('#35808a', roll(0, TILE), 5, roll(1, 5), roll(2, 6)));
    times(depth / 3, () => {
      const [x, y] = [roll(0, TILE), roll(14, depth)];
      glow(VIOLET, x, y, 7, 0.4);
      rect(VIOLET, x - 1, y - 1, 2, 2);
    });
  },
  mote: TEAL,
  moteRise: -5,
};
