import type { Choice, Setting } from '../../progress/settings.ts';

const SIZE = 16;

/** `M` is a look's main colour and `S` its second; in lower case they are in shade. */
const PICTURES: Readonly<Record<NonNullable<Setting['wearer']>, string>> = {
  hero: `......MMMMM..... ...M.MMMMMMMM... ...mMMMMMMMMMM.. ....mMMbbbbbbM.. ....mMMbFkFFk... ....mMMbFkFFk...
    ....mmMFFFFFF... SS..sSSSSSSSS... .SSSssSSSSss.... ...s.mMMMMM.F... ....FmMMMMMFF... .....bbbwbb.....
    .....mmMMMm..... .....ww..ww..... ....ww....ww.... ....bb....bbb...`,
  ship: `................ .......MM....... ......MMMM...... ......MMMm...... .....MMkkMm..... .....MkwkkM.....
    .....MkkkkM..... ..M..MMkkMm..m.. ..MM.MMMMMm.mm.. .MMMMMMMMMmMmmm. .MMMMMMMMmmmmmm. .MMm..mmmm..mmm.
    .SS...SSSS...SS. .Ss...sSSs...sS. .s.....ss.....s. ................`,
  torch: `........M....... .......MM....... ....M..MMM...... ......MMMM.M.... .....MMSMMM..... .....MSSSMM.....
    ....MMSSSSMM.... ....MSSwwSSM.... ....mSSwwSSm.... .....mSwwSm..... .....wwwwww..... ......bbbb......
    .......bb....... .......bb....... .......bb....... .......bb.......`,
};

const INKS = { F: '#ffd9b0', b: '#8a4a34', k: '#120f1f', w: '#f4ecd8' };

/** What wears a look, in that look's colours. */
export function LookPicture({
  setting: { wearer },
  choice: { colours },
}: {
  setting: Setting;
  choice: Choice;
}) {
  if (!wearer || !colours) return null;
  const pixels = [...PICTURES[wearer].replace(/\s/g, '')];
  const pathOf = (inks: string) =>
    pixels
      .map((ink, at) => (inks.includes(ink) ? `M${at % SIZE} ${Math.floor(at / SIZE)}h1v1h-1z` : ''))
      .join('');
  const layers = Object.entries({ Mm: colours[0], Ss: colours[1], ms: '#0004', ...INKS });
  return (
    <svg class="look" viewBox={`0 0 ${SIZE} ${SIZE}`} aria-hidden="true">
      {layers.map(([inks, fill]) => (
        <path key={inks} d={pathOf(inks)} fill={fill} />
      ))}
    </svg>
  );
}
