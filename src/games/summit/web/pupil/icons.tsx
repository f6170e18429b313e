import { CLIMBER_INKS, coatOf, faceOf, STANDING } from '../climber-art.ts';

const INKS: Readonly<Record<string, string>> = {
  g: 'var(--gold)',
  e: 'var(--ember)',
  w: 'var(--bone)',
  t: 'var(--teal)',
  d: 'var(--danger)',
  s: 'var(--edge)',
  m: 'var(--mist)',
  k: 'var(--ink)',
};

/** Rows of pixels, by ink. */
const SPRITES = {
  flag: 'wddd wdddd wddd w w w w',
  pennant: 'ggg gg g g',
  marker: 't t . t',
  shield:
    '....www.... wwwwtttwwww wttttwttttw wttttwttttw wttwwwwwttw wttttwttttw .wtttwtttw. .wtttttttw. ..wtttttw.. ...wwtww... .....w.....',
  compass:
    '...ggggg... ..gwwwwwg.. .gwwwwwwdg. gwwwwwddwwg gwwwwdddwwg gwwwskdwwwg gwwssswwwwg gwwsswwwwwg .gswwwwwwg. ..gwwwwwg.. ...ggggg...',
  fork: '.....m..... .gggggggg.. gggggggggg. .gggggggg.. .....m..... ..eeeeeeee. .eeeeeeeeee ..eeeeeeee. .....m..... .....m..... ...wwwww...',
  tunnel:
    '....mmm.... ..mmsssmm.. .msskkkssm. .mskkkkksm. mskkkgkkksm mskkgggkksm mskkkgkkksm mskkkkkkksm mskkkekkksm mskkeeekksm wwwwwwwwwww',
  avalanche:
    '..........s ......w..ss ...w.www.ss ....wwwwsss .w.wwwmwsss ..wwwmwssss .wwmwwsssss wwwwmssssss wmwwsssssss wwwssssssss wwsssssssss',
  lost: '...ggggg... ..ggggggg.. ..gg...gg.. .......gg.. ......ggg.. ....gggg... ....gg..... ....gg..... ........... ....gg..... ....gg.....',
  peak: '.....wddd.. .....wdddd. .....wddd.. .....w..... ....www.... ...wwwww... ..swwswws.. ..sswssws.. .sssssssss. .sssssssss. sssssssssss',
  tent: '.........w. .w...e..... ....eee.... ...eeeee..w ...eeeee... ..eeegeee.. ..eegggee.. .eeegggeee. .eegggggee. eeegggggeee wwwwwwwwwww',
};

export type IconName = keyof typeof SPRITES;

interface Placed {
  readonly x?: number;
  readonly y?: number;
}

function Pixels({ rows, inks, x = 0, y = 0 }: Placed & { rows: string; inks: typeof INKS }) {
  const paths: Record<string, string> = {};
  rows.split(/\s+/).forEach((row, down) => {
    for (const { 0: run, 1: ink = '', index } of row.matchAll(/(\w)\1*/g)) {
      paths[ink] = `${paths[ink] ?? ''}M${x + index} ${y + down}h${run.length}v1h-${run.length}z`;
    }
  });
  return (
    <>
      {Object.entries(paths).map(([ink, d]) => (
        <path key={ink} d={d} style={{ fill: inks[ink] }} />
      ))}
    </>
  );
}

export const Sprite = ({ name, ...place }: Placed & { name: IconName }) => (
  <Pixels rows={SPRITES[name]} inks={INKS} {...place} />
);

export function Climber({
  look,
  team = null,
  pose = STANDING,
  ...place
}: Placed & { look: number; team?: number | null; pose?: string }) {
  return (
    <Pixels rows={pose} inks={{ ...CLIMBER_INKS, c: coatOf({ look, team }), f: faceOf(look) }} {...place} />
  );
}

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 11 11" aria-hidden="true">
      <Sprite name={name} />
    </svg>
  );
}
