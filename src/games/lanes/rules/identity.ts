// It stands alone so that a menu can name the game without loading its rules.

/** The `game` of its replays. */
export const GAME_ID = 'lanes';
export const TITLE = 'Gauntlet Rush';
