// Plays model games away from the page, which must go on drawing the board.
import { forecast, type ModelClass } from '../../rules/simulation.ts';

const SEEDS = Array.from({ length: 15 }, (_, seed) => String(seed));

addEventListener('message', ({ data }: MessageEvent<ModelClass>) => postMessage(forecast(data, SEEDS)));
