// It stands alone so that a menu can name the game without loading its rules.

export const GAME_ID = 'tract';
export const RULES_VERSION = 1;
export const TITLE = 'Tract';
