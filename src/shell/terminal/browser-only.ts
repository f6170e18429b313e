import type { Cabinet } from '../cabinet.ts';

/** The terminal lists such a game, since a profile may have its challenge and its records. */
export const isBrowserOnly = (game: Cabinet): boolean => !('play' in game);

export const browserNote = ({ challenge }: Cabinet): string =>
  `${challenge.title} plays in a browser: run gauntlet serve. To take this profile there, use gauntlet profile export.`;
