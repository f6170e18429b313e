import type { Signpost } from '../../../shell/web/arcade.ts';

export const SUMMIT_SIGNPOST: Signpost = {
  title: 'Summit',
  summary: 'A quiz race up a mountain, for a whole class on their phones.',
  links: [
    ['Join a class', 'summit/'],
    ['Host a class', 'summit/host/'],
  ],
};
