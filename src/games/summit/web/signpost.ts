import * as say from '../../../messages/compiled/summit.ts';
import type { Signpost } from '../../../shell/web/arcade.ts';

export const SUMMIT_SIGNPOST: Signpost = {
  title: say.title,
  summary: say.summary,
  links: [
    [say.join, 'summit/'],
    [say.host, 'summit/host/'],
  ],
};
