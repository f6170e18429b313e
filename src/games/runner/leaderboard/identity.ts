/** It stands alone so that a menu can name the leaderboard without loading it. */
export const LEADERBOARD = {
  id: 'leaderboard',
  title: 'Leaderboard',
  summary: 'watch and race the best',
};
