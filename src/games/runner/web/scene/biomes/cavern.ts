import { TEAL } from '../palette.ts';
import { times } from '../pen.ts';
import { across, type Easel, type Place, ridge, scatter, sky, swell, TILE } from './kit.ts';

const VIOLET = '#a98bff';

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
    const x = left + 60;
    rect(TEAL, x, top, 16, -top, 0.2);
    times(-top / 2, () => rect('#b8fff2', x + roll(0, 16), roll(top, -30), 1, roll(4, 18), 0.18));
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

function crystals({ line, glow, roll }: Easel, colour: string, x: number, y: number): void {
  glow(colour, x, y - 4, 36, 0.45);
  times(5, (shard) => {
    const [toX, toY] = [x + (shard - 2) * 4, y - roll(9, 14) + Math.abs(shard - 2) * 3];
    line(colour, x + shard - 2, y, toX, toY, 2);
    line('#0d2233', x + shard, y + 1, toX + 2, toY + 1);
    line('#e4fff8', toX, toY, toX, toY - 1);
  });
}

function grotto(easel: Easel): void {
  const { oval, roll, top } = easel;
  roof(easel, '#0b1c2c', '#16394a', 22, 0.36);
  across(3, (left, index) => {
    const x = left + 110;
    column(easel, '#0d2233', '#1a4456', x, 15);
    for (let y = -roll(66, 84); y > top + 30; y -= roll(80, 120)) {
      crystals(easel, index & 1 ? VIOLET : TEAL, x - 6, y);
      oval('#16394a', x - 5, y + 3, 11, 3);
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
