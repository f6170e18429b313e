// It stands alone so that a menu can name the game without loading its rules.

/** What a client asks the server for. */
export const GAME_ID = 'maze';
export const TITLE = 'Maze Duel';
/** A Sprint's rooms go by this name, so that a client that knows no rounds never enters one. */
export const SPRINT_ID = 'sprint';
