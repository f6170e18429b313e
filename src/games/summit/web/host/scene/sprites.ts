import type { Inks } from '../../../../../platform/browser/palette.ts';
import { bake, type Pen, type Picture } from '../../../../../platform/browser/pen.ts';
import { CHEERING, CLIMBER_INKS, faceOf, STANDING, STRIDING } from '../../climber-art.ts';
import { CHECKPOINT_YELLOW } from './palette.ts';
import { drawing } from './pixels.ts';

const INKS: Inks = {
  ...CLIMBER_INKS,
  i: '#b9c8ee',
  y: CHECKPOINT_YELLOW,
  r: '#e5344f',
  m: '#a82f56',
  e: '#ff7a45',
  o: '#c4502e',

  s: '#8d86a8',
  d: '#585078',
  t: '#5fd6c8',

  g: '#2f7d54',
  h: '#17463f',
};

const mirrored = (art: string) => art.replace(/\S+/g, (row) => [...row].reverse().join(''));

export interface Figure {
  /** Standing and striding, facing right and then left. */
  readonly steps: readonly Picture[];
  readonly cheering: Picture;
}

const figures = new Map<string, Figure>();

export function figureOf(coat: string, look: number): Figure {
  const face = faceOf(look);
  let figure = figures.get(coat + face);
  if (!figure) {
    const inks = { ...INKS, c: coat, f: face };
    const right = [STANDING, STRIDING];
    const steps = [...right, ...right.map(mirrored)].map((art) => drawing(art, inks));
    figure = { steps, cheering: drawing(CHEERING, inks) };
    figures.set(coat + face, figure);
  }
  return figure;
}

/** The left half of a climber on the podium. */
const CHAMPION = `.........kkk ........kwww ........kwwi .kkk...kkkkk kwwwk.kccccc kwwikkcccccc kwiikkcCcCcC kkkkkwwwwwww
  kccCkiwiwiwi kccCkkffffff kccCkkffkfff kccCkkffkfff kccCkkfFffff .kccCkfffkkk .kccckkfffkr ..kccckkkkkk
  ..kccccweeee ...kcccnweee ....kccnccck ....kCcncccs ....kCcnccck ....kCcncccs ....kCCCCCCk ....knnnnnny
  ....kppppppp ....kpppppkk ....kppppk.. ....kwwwwk.. ...kbbbbbk.. ..kbbbbbnk.. ..kkkkkkkk..`;

export function championOf(coat: string, look: number): Picture {
  const face = faceOf(look);
  const whole = CHAMPION.replace(/\S+/g, (half) => half + mirrored(half.slice(0, -1)));
  return bake(23, 31, (pen) => {
    pen.stamp(whole, 0, 0, { ...INKS, c: coat, C: coat, f: face, F: face });
    pen.stamp(whole, 0, 0, { C: '#2c255055', F: '#e5344f55' });
  });
}

const PINE = `.....a..... ....agh.... ....ggh.... ...aaghh... ..agggghh.. ....ggh.... ...aaghh... ..aaggghh..
  .agggghhhh. ...gghhh... ..aagghhh.. .aaggggahh. agggghhhhhh .....n..... .....n.....`;

const art = (rows: string, inks?: Inks) => drawing(rows, { ...INKS, ...inks });

export const SPRITES = {
  pine: art(PINE, { a: '#58ab5e' }),
  snowyPine: art(PINE, { a: '#e2ecfc', g: '#2c5f5c' }),
  boulder: art('..iis.. .isssd. isssddd sssdddp'),
  tent: art(`........k........ .......kek....... ......keeok...... .....keeeook..... ....keeekoook....
    ...keeekykoook... ..keeeekykooook.. .keeeekyyykooook. keeeeekyyykoooook kkkkkkkkkkkkkkkkk`),
  hut: art(`..........kk... ......kkk.kdk.. ....kkwwwkkdk.. ..kkwwwwwiikk.. kkwwwwwwwiiiikk kmmmmmmmmmmmmmk
    .kbbbbbbbnnnnk. .kbyybbkkknnnk. .kbyybbkpknnnk. .kbbbbbkpknnnk. .kkkkkkkkkkkkk.`),
  signpost: art(`.....k..... .kkkkbkkk.. .kwwwwwwwk. .kkkkbkkk.. ..kkkbkkkk. .kwwwwwwwk. ..kkkbkkkk.
    ....kbk.... ....kbk.... ....kbk.... ....knk....`),
  tunnel:
    art(`......kkkkkkk...... ....kkiiiiisskk.... ...kisskkkkksddk... ..kisskpppppksddk.. .kisskpkkkkkpkdddk.
    .kiskpkkktkkkpkddk. kisskpkktttkkpkdddk ksdskpkkktkkkpkdsdk kssskpkkkkkkkpkdddk ksdskpkkkkkkkpkdddk
    kssskpkkkkkkkpkdsdk kkkkkkkkkkkkkkkkkkk`),
  warning: art(
    `.....k..... ....kwk.... ...kwwwk... ...kwkwk... ..kwwkwwk.. ..kwwkwwk.. .kwwwwwwwk.
    .kwwwkwwwk. kwwwwwwwwwk kkkkkkkkkkk`,
    { w: '#ffb3bd' },
  ),
  pennant:
    art(`kkkk...... kwyykkk... kwyyyyykkk kwyyyyyyyk kwyyyyykkk kwyykkk... kwkk...... kwk....... kwk.......
    kwk....... kwk....... kwk....... kwk....... kwk....... kwk....... kwk....... kwk....... kwk.......`),
  shield: art('kkkkk kwttk kwttk kttwk .ktk. ..k..'),
  compass: art('.kkk. kwrwk kwrwk kwpwk .kkk.'),
};

/** Five rows of three pixels, a row to an octal digit. */
const DIGITS = '75557 26227 71747 71717 55711 74717 74757 71122 75757 75717'.split(' ');

/** Centred on `x`. */
export function drawNumber(pen: Pen, value: number, colour: string, x: number, top: number): void {
  const digits = [...String(value)];
  const left = Math.round(x) - 2 * digits.length + 1;
  for (const [place, digit] of digits.entries())
    for (const [y, row] of [...(DIGITS[Number(digit)] ?? '')].entries())
      for (const column of [0, 1, 2])
        if (Number(row) & (4 >> column)) pen.rect(colour, left + 4 * place + column, top + y);
}
