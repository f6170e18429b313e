// A released migration never changes: add another. Each must also run on PostgreSQL, so they use only the
// types text, integer and bytea, and ids that the program makes.
import { type ColumnDefinitionBuilder, type Migration, sql } from 'kysely';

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
  '003-summit-games': {
    async up({ schema }) {
      await schema
        .createTable('summit_games')
        .addColumn('id', 'text', key)
        .addColumn('code', 'text', (column) => required(column).unique())
        .addColumn('title', 'text', required)
        .addColumn('created_at', 'text', required)
        .addColumn('is_ended', 'integer', required)
        .addColumn('pupils', 'integer', required)
        .addColumn('rules_version', 'integer', required)
        .addColumn('setup', 'text', required)
        .execute();
      await schema
        .createTable('summit_log')
        .addColumn('game_id', 'text', required)
        .addColumn('position', 'integer', required)
        .addColumn('entries', 'text', required)
        .addPrimaryKeyConstraint('summit_log_key', ['game_id', 'position'])
        .execute();
    },
  },
  '004-summit-library': {
    async up({ schema }) {
      await schema
        .createTable('summit_sets')
        .addColumn('id', 'text', key)
        .addColumn('title', 'text', required)
        .addColumn('question_count', 'integer', required)
        .addColumn('revision', 'integer', required)
        .addColumn('saved_at', 'text', required)
        .addColumn('questions', 'text', required)
        .execute();
      await schema
        .createTable('summit_pictures')
        .addColumn('id', 'text', key)
        .addColumn('set_id', 'text')
        .addColumn('added_at', 'text', required)
        .addColumn('bytes', 'bytea', required)
        .execute();
    },
  },
  '005-cluster': {
    async up({ schema }) {
      await schema.alterTable('summit_games').addColumn('owner', 'text').execute();
      await schema
        .createTable('servers')
        .addColumn('id', 'text', key)
        .addColumn('host', 'text', required)
        .addColumn('port', 'integer', required)
        .addColumn('beats', 'integer', required)
        .addColumn('is_draining', 'integer', required)
        .execute();
      await schema
        .createTable('secrets')
        .addColumn('name', 'text', key)
        .addColumn('value', 'text', required)
        .execute();
    },
  },
  // A game's row is read with each batch of its log, and SQLite went through all its questions to reach the owner.
  '006-summit-setups': {
    async up(database) {
      await database.schema
        .createTable('summit_setups')
        .addColumn('game_id', 'text', key)
        .addColumn('setup', 'text', required)
        .execute();
      await database
        .insertInto('summit_setups')
        .columns(['game_id', 'setup'])
        .expression(database.selectFrom('summit_games').select(['id', 'setup']))
        .execute();
      await database.schema.alterTable('summit_games').dropColumn('setup').execute();
    },
  },
  // One table for every game's leaderboard. SQLite cannot change a table's constraints, so the rows move.
  '007-scores': {
    async up(database) {
      await sql`create table scores (
        id text primary key not null, game text not null, day text not null,
        player text not null, name text not null, folded_name text not null,
        score integer not null, figures text not null, ticks integer not null, pace integer not null,
        trail text not null, posted_at text not null, replay_bytes integer not null, replay bytea not null,
        unique (day, game, player), unique (day, game, folded_name), unique (day, game, trail))`.execute(
        database,
      );
      await sql`insert into scores select id, 'runner', day, player, name, folded_name, score,
        '{"distance":' || distance || ',"coins":' || coins || '}', ticks, pace, trail, posted_at, replay_bytes, replay
        from runner_scores`.execute(database);
      await database.schema.dropTable('runner_scores').execute();
      await database.schema
        .createIndex('scores_ranking')
        .on('scores')
        .columns(['day', 'game', 'score desc', 'pace desc', 'posted_at', 'id', 'replay_bytes'])
        .execute();
    },
  },
  // What was stored before belongs to the holder of the host key, whose id is empty.
  '008-classes': {
    async up(database) {
      const statements = [
        'create table teachers (id text primary key not null, name text not null, key_hash text not null unique, is_withdrawn integer not null)',
        'create table classes (id text primary key not null, teacher text not null, name text not null)',
        `create table members (id text primary key not null, class_id text not null, name text not null,
          school_id text not null, code text not null unique, time_percent integer not null, position integer not null)`,
        'create table summit_marks (game_id text primary key not null, last integer not null, marks text not null)',
        "alter table summit_games add column teacher text not null default ''",
        "alter table summit_games add column pace text not null default 'race'",
        'alter table summit_games add column done integer not null default 0',
        'alter table summit_games add column due_at text',
        'alter table summit_games add column class_id text',
        'alter table summit_games add column set_id text',
        'alter table summit_setups add column snapshot text',
        "alter table summit_sets add column teacher text not null default ''",
        'alter table summit_sets add column is_offered integer not null default 0',
        'create index games_of_teacher on summit_games (teacher, created_at)',
        'create index games_of_class on summit_games (class_id)',
        'create index members_of_class on members (class_id)',
      ];
      for (const statement of statements) await sql.raw(statement).execute(database);
    },
  },
};
