import { TURN } from '../../../../../core/trig.ts';
import { EMBER, GOLD, INK } from '../../../../../platform/browser/palette.ts';
import { times } from '../../../../../platform/browser/pen.ts';
import { across, arch, chain, type Easel, type Place, scatter, sky, TILE } from './painting.ts';

const WORKS = '#3a1622';
const IRON = '#1e111c';
const HOT_EDGE = '#74302a';

function furnaces(easel: Easel): void {
  const { rect, roll, glow, top } = easel;
  sky(easel, '#1f0d1a', '#c24a26');
  across(14, (x) => {
    const [width, height] = [roll(12, 26), roll(50, -top * 0.8)];
    rect('#5e2126', x, -height, width, height);
    rect('#5e2126', x - 2, 3 - height, width + 4, 3);
    times(height / 20, (vent) => rect(EMBER, x + 4, 12 - height + vent * 14, width - 8, 1, roll(0, 0.6)));
  });
  across(3, (left) => {
    const x = left + 56;
    glow(EMBER, x + 4, -50, 70, 0.45);
    rect('#e8682e', x, top, 8, -top);
    easel.stream('#ffe6a0', x + 1, 6, 0);
    times(-top / 3, () => rect(GOLD, x + roll(1, 6), roll(top, 0), 1, roll(4, 16), 0.6));
  });
}

function gear({ oval, cut }: Easel, x: number, y: number, radius: number): void {
  const around = (count: number, reach: number, colour: string, size: number) =>
    times(count, (step) => {
      oval(
        colour,
        x + reach * Math.cos((step * TURN) / count),
        y + reach * Math.sin((step * TURN) / count),
        size,
      );
    });
  oval(HOT_EDGE, x, y + 1, radius);
  around(14, radius + 1, WORKS, radius / 7);
  oval(WORKS, x, y, radius);
  cut(() => around(6, radius * 0.56, INK, radius / 5));
  oval(HOT_EDGE, x, y, 3);
}

function works(easel: Easel): void {
  const { rect, roll, top, glow } = easel;
  across(3, (x) => {
    rect(WORKS, x + 26, top, 8, -top);
    for (let y = -roll(70, 90); y > top; y -= roll(110, 150)) {
      gear(easel, x + 30, y, 30);
      gear(easel, x + 71, y - 28, 17);
    }
    rect(WORKS, x + 96, -66, 44, 40);
    rect(HOT_EDGE, x + 94, -67, 48, 2);
    arch(easel, '#a03c26', x + 118, -44, 10, 16);
    arch(easel, '#d8642e', x + 118, -44, 6, 9);
    times(5, (bar) => rect(WORKS, x + 109 + bar * 4, -60, 2, 16));
    rect(WORKS, x + 106, -53, 24);
    glow(EMBER, x + 118, -52, 30, 0.4);
  });
  rect(WORKS, 0, -40, TILE, 40);
  rect(HOT_EDGE, 0, -40, TILE);
  across(16, (x) => rect('#2c121e', x, -39, 2, 40));
}

function girders(easel: Easel): void {
  const { rect, line, oval, glow, flame, top } = easel;
  across(2, (left) => {
    const x = left + 130;
    rect(IRON, x, top, 26, -top);
    rect(HOT_EDGE, x, top, 1, -top);
    for (let y = -6; y > top; y -= 10) times(2, (side) => rect('#4a2630', x + 4 + side * 16, y, 2, 2));
    chain(easel, '#4a2630', x + 128, -100);
    line(IRON, x + 128, -100, x + 118, -84);
    line(IRON, x + 128, -100, x + 138, -84);
    glow(GOLD, x + 128, -88, 34, 0.35);
    oval(IRON, x + 128, -81, 11, 6);
    rect(EMBER, x + 118, -86, 20, 2);
    times(3, (tongue) => flame(x + 123 + tongue * 5, -85));
  });
  for (let y = -136; y > top - 16; y -= 130) {
    across(32, (x) => {
      line(IRON, x, y, x + 8, y + 12, 2);
      line(IRON, x + 8, y + 12, x + 16, y, 2);
    });
    rect(IRON, 0, y - 2, TILE, 3);
    rect(IRON, 0, y + 12, TILE, 3);
    rect(HOT_EDGE, 0, y + 15, TILE);
  }
}

export const FORGE: Place = {
  layers: [furnaces, works, girders],
  floor: ['#e8b48c', '#7a5458', '#38222e', '#2c1a26'],
  dressFloor(easel, depth) {
    const { rect, roll, glow } = easel;
    across(64, (x) => rect('#b88a78', x + 3, 3));
    scatter(easel, '#4a3038', 60, 2, 5, 4);
    times(depth, () => {
      const [x, y] = [Math.round(roll(0, 32)) * 16 - 1, Math.round(roll(1, depth / 8)) * 8 + 6];
      glow(EMBER, x + 5, y, 9, 0.25);
      rect(EMBER, x, y, roll(6, 20), 1, 0.8);
    });
  },
  mote: EMBER,
  moteRise: 22,
};
