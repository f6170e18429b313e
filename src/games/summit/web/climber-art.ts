// The climber, as the board and the phones both draw it. `c` is the coat and `f` the face.

import { cyclic } from '../../../core/lists.ts';

/** Light enough to carry dark lettering. The first eight are the teams'. */
export const COATS = [
  '#5fd6c8',
  '#ff9a5c',
  '#b79cff',
  '#a4e05a',
  '#ff9bd0',
  '#6cb8ff',
  '#f4ecd8',
  '#d9b27c',
  '#7df0a5',
  '#e58cf5',
  '#a8e6ff',
  '#ffb3a7',
];

const FACES = ['#f6cfa8', '#c98d5e', '#8a5636', '#e8b184', '#a86c44'];

export const coatOf = ({ look, team }: { readonly look: number; readonly team: number | null }): string =>
  cyclic(COATS, team ?? look);

export const faceOf = (look: number): string => cyclic(FACES, look);

export const CLIMBER_INKS = { k: '#120f1f', w: '#ffffff', b: '#8a5a3c', n: '#54362e', p: '#34305c' };

const BODY = `....kkk.... ...kcwck... ..kccccck.. ..kwwwwwk.. .kkfffkfk.. kbbkffffk..
  kbbccccck.. kbnccccckk. kbncccccfk. .kkccccckk.`;

export const STANDING = `${BODY} ..kppkppk.. ..kppkppk.. ..knnknnnk. ..kkkkkkkk.`;
export const STRIDING = `${BODY} ..kpppppk.. .kppkkkppk. knnk..knnnk kkk...kkkk.`;
export const CHEERING = `....kkk.... kk.kcwck.kk kfkccccckfk kckwwwwwkck kckfkfkfkck kckfffffkck
  .kccccccck. ..kccccck.. ..kccccck.. ..kccccck.. ..kppkppk.. ..kppkppk.. .knnnknnnk. .kkkkkkkkk.`;
