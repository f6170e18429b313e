import { paceSetting } from '../../progress/settings.ts';

export const PACE = paceSetting('runner.pace');
