/** What a client asks the server for. */
export const MAZE_ROOM = 'maze';
