import type { Level } from '../rules/level.ts';
import mouth from './L1_mouth.json' with { type: 'json' };
import esophagus from './L2_esophagus.json' with { type: 'json' };
import stomach from './L3_stomach.json' with { type: 'json' };
import smallIntestine from './L4_small_intestine.json' with { type: 'json' };
import colon from './L5_colon.json' with { type: 'json' };

export const LEVELS = [mouth, esophagus, stomach, smallIntestine, colon] as unknown as readonly Level[];
