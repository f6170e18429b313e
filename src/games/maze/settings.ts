import { TIERS, type Tier, tierTitle } from '../../core/tiers.ts';
import * as looks from '../../messages/compiled/looks.ts';
import * as say from '../../messages/compiled/maze-challenge.ts';
import { PACES, type Setting } from '../../progress/settings.ts';

export const BOT_PACE: Setting<number> = { key: 'maze.pace', ...say.pace, choices: PACES };

export const TORCH: Setting<'pine' | 'marsh' | 'witch' | 'star'> = {
  key: 'maze.torch',
  wearer: 'torch',
  label: looks.torch,
  help: looks.torchHelp,
  choices: [
    { value: 'pine', label: looks.names.pine, colours: ['#ff7a45', '#ffc94d'] },
    { value: 'marsh', label: looks.names.marsh, colours: ['#30d868', '#c8ff8a'], price: 150 },
    { value: 'witch', label: looks.names.witch, colours: ['#a050ff', '#f0b0ff'], price: 400 },
    { value: 'star', label: looks.names.star, colours: ['#3c9cff', '#d0f4ff'], price: 1000 },
  ],
};

export const SPRINT_BOT: Setting<Tier> = {
  key: 'maze.sprintBot',
  label: say.sprintBot.label,
  help: say.sprintBot.help,
  choices: TIERS.map((value) => ({ value, label: tierTitle(value) })),
};
