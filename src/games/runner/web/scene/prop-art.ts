// Traps are the palest things in the scene, marked with red, and each is exactly as large as its cells.
import { cyclic } from '../../../../core/lists.ts';
import { TURN } from '../../../../core/trig.ts';
import {
  BONE,
  DANGER,
  DUSK,
  EMBER,
  GOLD,
  INK,
  SLATE,
  STEEL,
  TEAL,
} from '../../../../platform/browser/palette.ts';
import {
  bake,
  frames,
  halo,
  type Pen,
  type Picture,
  sprite,
  times,
} from '../../../../platform/browser/pen.ts';
import type { Power } from '../../rules/endless/track.ts';
import { SHAPES, type TrapKind } from '../../rules/obstacles.ts';
import { CELL_HEIGHT, CELL_WIDTH } from './surface.ts';

const SPIKE = `
  ...r.... ...r.... ...rm... ...rm... ..rrm... ..wrsm.. ..wwsr.. .wwwss.. .wwwssd. .wwwssd.
  wwwwssd. wwwwssdd`;

const FLAME = [
  '...e... ...ee.. ..eee.. ..egee. .eegge. .eggge. eegwgee eggwwge .egwwe.',
  '....e.. ....... ...ee.. ..eeee. ..egge. .eeggee .eggwge egwwwge .egwwe.',
  '....... ..e.... ..ee... ..eee.. .eegee. .eggge. eggwgee egwwgge .ewwge.',
  '..e.... ....... ..ee... .eeee.. .egge.e eeggee. egwgge. egwwwge .ewwge.',
];

/** The left half of each frame. */
const BAT = [
  `ww.......... rrww....w... rrrrww..ww.. .rmrrrw.wwww .mmrmrrwwkww ..mmmrrrwrkw
   ..m.mmrrwwww ......mmskkk ........mswk .........sss ..........s.`,
  `............ ........w... ........ww.. ...wwww.wwww .wwrrrrwwkww wrrrmrrrwrkw
   rrmmmrmrwwww rm..mm.mskkk m...m...mswk .........sss ..........s.`,
  `........w... ........ww.. ........wwww ........wkww ......wwwrkw ....wwrrwwww
   ..wwrrrmskkk .wrrmrmmmswk wrrmmrm..sss rrm.mm....s. rm..m....... m...........`,
];

const ICONS: Readonly<Record<Power, string>> = {
  magnet: 'www..www sss..sss eee..eee eee..eee eee..eee eee..eee eee..eee eeeeeeee oeeeeeeo .oooooo.',
  shield: 'w..ww..w wwwwwwww wtttuuuw wttwwuuw wtwwwwuw wttwwuuw wtttuuuw .wttuuw. ..wtuw.. ...ww...',
  jetpack: '.t....t. twt..twt wws..wws wwsddwws wwsttwws wwsddwws ddd..ddd ggg..ggg ege..ege .e....e.',
};

const SKULL = '.rrrr. rrrrrr rkrrkr rkrrkr rrrrrr .rmmr. .r..r.';

function spikes(pen: Pen, width: number): void {
  times(width / CELL_WIDTH, (cell) => pen.stamp(SPIKE, cell * CELL_WIDTH, 0));
}

function bat(pen: Pen, width: number, frame: number): void {
  const half = cyclic(BAT, cyclic([0, 1, 2, 1], frame));
  pen.stamp(half, 0, 0);
  pen.context.setTransform(-1, 0, 0, 1, width, 0);
  pen.stamp(half, 0, 0);
}

/** Two saws on one bar. */
function blade(pen: Pen, width: number, frame: number): void {
  const radius = CELL_HEIGHT / 2;
  times(width * CELL_HEIGHT, (pixel) => {
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    const across = (x % CELL_HEIGHT) + 0.5 - radius;
    const down = y + 0.5 - radius;
    const reach = Math.hypot(across, down);
    const spin = Math.atan2(down, across) / TURN + 1 + frame / 8;
    const shine = (spin * 2) % 1 < 0.3 ? BONE : reach < 3 ? SLATE : STEEL;
    const isTooth = (spin * 8 + frame / 2) % 1 < 1.3 - (reach - 4.4) * 0.6;
    if (reach < 4.8 || isTooth) pen.rect(reach > 4 ? BONE : shine, x, y);
  });
  pen.stamp('.kk..........kk. krrkkkkkkkkkkrrk krmmmmmmmmmmmmrk .kkkkkkkkkkkkkk.', 4, 4);
}

function pillar({ rect, stamp }: Pen, width: number): void {
  const height = 2 * CELL_HEIGHT;
  rect(BONE, 1, 0, width - 2, height);
  rect(STEEL, width * 0.62, 0, width * 0.38 - 1, height);
  rect(SLATE, width - 2, 0, 1, height);
  times(width / 4 - 1, (flute) => rect(STEEL, 3 + flute * 3, 5, 1, 14));
  for (const y of [0, height - 4]) {
    rect(BONE, 0, y, width, 4);
    rect(STEEL, width - 2, y, 2, 4);
    rect(DANGER, 0, y + 2, width);
    rect(SLATE, 1, y ? y - 1 : 4, width - 2);
  }
  if (width === CELL_WIDTH) stamp('.mm. mrrm mrrm .mm.', 2, 10);
  else {
    rect(INK, 4, 7, 8, 9);
    stamp(SKULL, 5, 8);
  }
}

function trap(kind: TrapKind, paint: (pen: Pen, width: number, frame: number) => void, count = 1): Picture[] {
  const { width, top, bottom } = SHAPES[kind];
  const across = width * CELL_WIDTH;
  return frames(count, (frame) =>
    sprite(across, (bottom - top + 1) * CELL_HEIGHT, (pen) => paint(pen, across, frame)),
  );
}

function coin(frame: number): Picture {
  const face = sprite(CELL_WIDTH, 10, ({ oval, rect }) => {
    const half = cyclic([3.1, 3.1, 2.2, 1, 2.2], frame);
    rect('#d98f2e', 5 - half, 7, half * 2 - 2);
    oval('#d98f2e', 4, 4, half, 3);
    rect(GOLD, 4 - half, 3, half * 2 - 1, 3);
    rect(GOLD, 5 - half, 1, half * 2 - 2, 6);
    if (half > 2) rect('#d98f2e', 3 + (frame & 1), 3, 1, 3);
    rect(BONE, 5 - half, 2);
  });
  return bake(16, 16, ({ glow, context }) => {
    glow(GOLD, 8, 8, 8, 0.25);
    context.drawImage(face, 4, 4);
  });
}

const gate = (): Picture =>
  bake(72, 72, ({ oval, rect, glow, stamp }) => {
    const arch = (colour: string, half: number) => {
      oval(colour, 36, 38, half);
      rect(colour, 36 - half, 38, half * 2, 34);
    };
    glow(GOLD, 36, 40, 36, 0.7);
    arch(INK, 25);
    arch(SLATE, 24);
    arch('#4a4275', 22);
    times(4, (course) => rect(DUSK, 12, 39 + course * 9, 48));
    times(7, (stone) =>
      rect(TEAL, 35 + 20 * Math.cos((stone * TURN) / 12), 36 - 20 * Math.sin((stone * TURN) / 12), 2, 2),
    );
    [INK, EMBER, GOLD, '#ffe6a0', '#fff8e0'].forEach((colour, ring) => {
      arch(colour, 17 - ring * ring * 0.5 - ring * 0.5);
    });
    stamp('..ggg.. .gwggo. gwgtggo ggtwtgo .ggtgo. ..goo..', 33, 9);
  });

const bubble = (radius: number): Picture =>
  bake(radius * 2, radius * 2, ({ oval, cut, stamp }) => {
    oval(TEAL, radius, radius, radius);
    cut(() => oval(INK, radius, radius, radius - 1, radius - 1, 0.6));
    cut(() => oval(INK, radius, radius, radius - 3, radius - 3, 0.8));
    stamp('...ww ..w.. .w... w.... w....', 5, 5);
  });

const icon = (power: Power): Picture =>
  sprite(CELL_WIDTH, CELL_HEIGHT, (pen) => pen.stamp(ICONS[power], 0, 1));

export type Props = ReturnType<typeof bakeProps>;

export function bakeProps() {
  const traps: Readonly<Record<TrapKind, Picture[]>> = {
    groundSmall: trap('groundSmall', spikes),
    groundMedium: trap('groundMedium', spikes),
    groundLarge: trap('groundLarge', spikes),
    flyingBat: trap('flyingBat', bat, 4),
    flyingBlade: trap('flyingBlade', blade, 4),
    tallSmall: trap('tallSmall', pillar),
    tallLarge: trap('tallLarge', pillar),
  };
  return {
    traps,
    rubble: sprite(CELL_WIDTH, 4, (pen) => pen.stamp('.sd..... .ddd..m. sdddd.dd', 0, 1)),
    coin: frames(5, coin),
    icons: { magnet: icon('magnet'), shield: icon('shield'), jetpack: icon('jetpack') },
    gate: gate(),
    pack: sprite(6, 11, (pen) => pen.stamp('.tt. twtu wwsd wwsd eeeo wwsd wwsd .dd. dddd', 1, 1)),
    flame: FLAME.map((rows) => bake(7, 9, (pen) => pen.stamp(rows, 0, 0))),
    impact: sprite(7, 7, (pen) => pen.stamp('..g.. .gwg. gwwwg .gwg. ..g..', 1, 1)),
    bubble: bubble(16),
    tealHalo: halo(TEAL, 24, 0.62),
    redHalo: halo(DANGER, 22, 0.36),
    lantern: halo('#ffdf9e', 36, 0.17),
  };
}
