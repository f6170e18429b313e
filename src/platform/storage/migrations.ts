// A released migration never changes: add another. Each must also run on PostgreSQL, so they use only the
// types text, integer and bytea, and ids that the program makes.
import type { ColumnDefinitionBuilder, Migration } from 'kysely';

const key = (column: ColumnDefinitionBuilder) => column.primaryKey().notNull();
const required = (column: ColumnDefinitionBuilder) => column.notNull();

export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-maze-matches': {
    up: ({ schema }) =>
      schema
        .createTable('maze_matches')
        .addColumn('id', 'text', key)
        .addColumn('ended_at', 'text', required)
        .addColumn('duration_ms', 'integer', required)
        .addColumn('ending', 'text', required)
        .addColumn('moves', 'integer', required)
        .execute(),
  },
  '002-runner-scores': {
    async up({ schema }) {
      await schema
        .createTable('runner_scores')
        .addColumn('id', 'text', key)
        .addColumn('day', 'text', required)
        .addColumn('player', 'text', required)
        .addColumn('name', 'text', required)
        .addColumn('folded_name', 'text', required)
        .addColumn('score', 'integer', required)
        .addColumn('distance', 'integer', required)
        .addColumn('coins', 'integer', required)
        .addColumn('ticks', 'integer', required)
        .addColumn('pace', 'integer', required)
        .addColumn('trail', 'text', required)
        .addColumn('posted_at', 'text', required)
        .addColumn('replay_bytes', 'integer', required)
        // Last, so that SQLite reaches the other columns without reading it.
        .addColumn('replay', 'bytea', required)
        .addUniqueConstraint('runner_scores_player', ['day', 'player'])
        .addUniqueConstraint('runner_scores_name', ['day', 'folded_name'])
        .addUniqueConstraint('runner_scores_trail', ['day', 'trail'])
        .execute();
      // Rows are large, with their replays. This ranks, counts and weighs a day without reading any.
      await schema
        .createIndex('runner_scores_ranking')
        .on('runner_scores')
        .columns(['day', 'score desc', 'pace desc', 'posted_at', 'id', 'replay_bytes'])
        .execute();
    },
  },
};
