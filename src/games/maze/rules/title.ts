export const TITLE = 'Maze Duel';
