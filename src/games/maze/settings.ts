import { PACES, type Setting } from '../../progress/settings.ts';

export const BOT_PACE: Setting<number> = {
  key: 'maze.pace',
  label: 'Bot match speed',
  help: 'Slows you and the Maze Duel bot alike. It pays the same, and its records are marked.',
  choices: PACES,
};
