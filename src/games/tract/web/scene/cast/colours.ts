// Colours that mean the same wherever they show.
export const DANGER = 0xff5238;
export const WARNING = 0xffd23c;
export const SAFE = 0x8dffd8;
export const FRIEND = 0x6fe6ff;
export const OVERDRIVE = 0xffa81e;
export const WHITE = 0xffffff;
