export const GAME_ID = 'tract';
export const RULES_VERSION = 1;
export const TITLE = 'Tract';
