export const INK = '#120f1f';
export const NIGHT = '#1d1833';
export const DUSK = '#2c2550';
export const GOLD = '#ffc94d';
export const EMBER = '#ff7a45';
export const BONE = '#f4ecd8';
export const TEAL = '#5fd6c8';
export const DANGER = '#ff5470';
export const STEEL = '#b4aec8';
export const SLATE = '#6f6890';

/** Sprite rows name their colours by letter. Any other character is left clear. */
export type Inks = Readonly<Record<string, string>>;

export const INKS: Inks = {
  k: INK,
  w: BONE,
  s: STEEL,
  d: SLATE,
  g: GOLD,
  o: '#c9822b',
  e: EMBER,
  r: DANGER,
  m: '#a82f56',
  t: TEAL,
  u: '#2b8a96',
};
