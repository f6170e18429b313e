// It stands alone so that a menu can name the game without loading its rules.

/** What a client asks the server for. */
export const GAME_ID = 'maze';
export const TITLE = 'Maze Duel';
