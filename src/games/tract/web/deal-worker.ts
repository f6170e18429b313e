// Dealing flies the whole tube, which would freeze the page.
import { dealLevel } from '../levels/deal/deal.ts';

addEventListener('message', ({ data }: MessageEvent<string>) => postMessage(dealLevel(data)));
