import { INKS, type Inks } from '../../../../platform/browser/palette.ts';
import { type Picture, rowsOf, sprite } from '../../../../platform/browser/pen.ts';
import type { ThingKind } from '../../rules/view.ts';
import { OWN_POSES, poseOf, RIVAL_COLOUR, RIVAL_POSES } from './racer-art.ts';

const PROP_INKS: Inks = {
  ...INKS,
  b: '#6b3a2e',
  B: '#9a5b38',
  l: '#a6e06a',
  G: '#4c9c52',
  c: '#8fd0ff',
  C: '#3f7fe0',
  p: '#d5bcff',
  P: '#8f63f0',
  y: '#fff0b0',
};
/** What is of no use to the player is grey, and crossed out. */
const GREY_INKS: Inks = Object.fromEntries(
  Object.keys(PROP_INKS).map((letter) => [letter, 'gwys'.includes(letter) ? '#8d86a8' : '#4f4870']),
);

const KEY = `
  .yyg........
  yg.gg.......
  g...gyyyyyyg
  gg.goooogogo
  .ooo....g.g.`;
const COMPASS = `
  ...ggg...
  .ggwwwgg.
  .gwwwwrg.
  gwwwwrwwo
  gwwwkwwwo
  gwwCwwwwo
  .gCwwwwo.
  .oowwwoo.
  ...ooo...`;
const LOCKED_DOOR = `
  ....gggggg....
  ..ggoooooogg..
  .goBbBBbBBbog.
  .gBBbBBbBBbBg.
  goBBbBBbBBbBog
  godddddddddsog
  goBBbBssBBbBog
  goBBbsbbsBbBog
  goBBgyyyygbBog
  goBBggkkggbBog
  goddggkkggdsog
  goBBoooooobBog
  goBBbBBbBBbBog
  ssssssssssssss`;
const OPEN_DOOR = `
  ....gggggg....
  ..ggoooooogg..
  .gotttttttttg.
  .gBttwwwwwttg.
  goBtwwwwwwwtog
  godtwwwwwwwtog
  goBtwwwwwwwtog
  goBtwwwwwwwtog
  goBtwwwwwwwtog
  goBtwwwwwwwtog
  godttttttttuog
  goBwwwwwwwwwog
  gouuuuuuuuuuog
  ssssssssssssss`;
const FLAME = `
  ....t....
  ...tt..t.
  .t.ttt.t.
  .tttwttt.
  tttwwwttt
  uttwwwttu
  .uttwttu.
  ooggggggo
  .ooggggo.
  ...ooo...
  ..ooooo..`;

const ARTIFACT = `
  ....ttt....
  ..ttwwwtt..
  .twwuuuwwt.
  twwuukwuwwt
  twwuukuuwwt
  .twwuuuwwt.
  ..ttwwwtt..
  ....ttt....`;
const OBELISK = `
  ....p....
  ...ppP...
  ...ppP...
  ..pppPP..
  ..ppwPP..
  ..pppPP..
  ..pwwwP..
  ..pppPP..
  ..ppwPP..
  ..pwpwP..
  ..pppPP..
  ..ppwPP..
  ..pppPP..
  .sssssdd.
  sssssssdd`;
const FOUNTAIN = `
  ....cc.cc....
  ...c..w..c...
  ..c...c...c..
  ..c..sss..c..
  ..w...s...w..
  .sssssssssss.
  sCccCCsCCcwCs
  sCCCcCCCcCCCs
  dsssssssssssd
  .ddddddddddd.`;
const TREE = `
  ....llll.....
  ..llllllGG...
  .lllllrlGGG..
  lllrllllGGGG.
  llllllGGGrGGG
  GlllGGGGGGGGG
  .GGGGrGGGGGG.
  ..GGGGGGGGG..
  ....GBbGG....
  .....Bb......
  .....Bb......
  ....BBbb.....
  ...BB.bbb....`;
const STATUE = `
  w.....ww.....w
  ww...wwws...ww
  www..wwws..wws
  swww..ws..wwws
  .swwwwwwwwwws.
  ..sswwwwwsss..
  ....swwwss....
  .....wwws.....
  .....wwws.....
  ....wwwwss....
  ....wwwwss....
  ...eeeeeemm...
  ...eeeeeemm...`;

const CROSS = 'x...x .x.x. ..x.. .x.x. x...x';

function prop(art: string, isRivals = false): Picture {
  const rows = rowsOf(art);
  const width = Math.max(...rows.map((row) => row.length));
  return sprite(width + 2, rows.length + 2, ({ stamp }) => {
    stamp(art, 1, 1, isRivals ? GREY_INKS : PROP_INKS);
    if (isRivals) stamp(CROSS, (width >> 1) - 1, (rows.length >> 1) - 1, { x: RIVAL_COLOUR });
  });
}

export type SpriteName = ThingKind | 'openExit' | 'flame' | 'player';

export const SPRITES: Readonly<Record<SpriteName, Picture>> = {
  obelisk: prop(OBELISK),
  fountain: prop(FOUNTAIN),
  tree: prop(TREE),
  statue: prop(STATUE),
  artifact: prop(ARTIFACT),
  flame: prop(FLAME),
  key: prop(KEY),
  compass: prop(COMPASS),
  exit: prop(LOCKED_DOOR),
  openExit: prop(OPEN_DOOR),
  rivalKey: prop(KEY, true),
  rivalCompass: prop(COMPASS, true),
  rivalExit: prop(LOCKED_DOOR, true),
  player: poseOf(OWN_POSES),
  rival: poseOf(RIVAL_POSES),
};
