// The database as the last migration leaves it. Times are ISO 8601 text in UTC.

import type { Generated } from 'kysely';

interface MazeMatch {
  id: string;
  ended_at: string;
  duration_ms: number;
  /** How it ended, in the maze's own word for it. */
  ending: string;
  /** Of both players together. */
  moves: number;
}

export interface Score {
  id: string;
  game: string;
  /** YYYY-MM-DD. */
  day: string;
  /** A digest of the player's key, never the key. */
  player: string;
  name: string;
  /** The name as it is compared. */
  folded_name: string;
  score: number;
  /** JSON: the game's own columns. */
  figures: string;
  ticks: number;
  pace: number;
  /** A digest of the way that the player went. */
  trail: string;
  posted_at: string;
  replay_bytes: number;
  /** A whole replay file, gzipped. */
  replay: Uint8Array;
}

interface SummitGame {
  id: string;
  code: string;
  title: string;
  created_at: string;
  /** 0 or 1. Like `pupils`, it follows from the log, and is here for listing. */
  is_ended: number;
  pupils: number;
  /** Those who have done their homework. It follows from the log too, as does `due_at`. */
  done: Generated<number>;
  due_at: string | null;
  pace: string;
  /** Empty for the holder of the host key. */
  teacher: string;
  class_id: string | null;
  /** Where its questions were copied from. */
  set_id: string | null;
  rules_version: number;
  /** The process that may add to its log. Any other may take it once that one is not among the servers. */
  owner: string | null;
}

/** The commands that were stored in one commit. */
interface SummitLogBatch {
  game_id: string;
  /** How many commands came before these. */
  position: number;
  /** JSON. */
  entries: string;
}

interface SummitSet {
  id: string;
  title: string;
  teacher: string;
  /** 1 if the other teachers may use it. */
  is_offered: Generated<number>;
  question_count: number;
  revision: number;
  saved_at: string;
  /** JSON. */
  questions: string;
}

interface SummitPicture {
  id: string;
  /** Null until a set that shows it is saved. */
  set_id: string | null;
  added_at: string;
  bytes: Uint8Array;
}

/** A pupil on a class's list. */
interface Member {
  id: string;
  class_id: string;
  name: string;
  school_id: string;
  /** As it is, since the teacher prints it again. */
  code: string;
  /** Of the usual time for a question; 0 for no clock. */
  time_percent: number;
  position: number;
}

/** A living process of a cluster. */
export interface Server {
  id: string;
  /** Where the others reach it. */
  host: string;
  port: number;
  beats: number;
  is_draining: number;
}

export interface Tables {
  servers: Server;
  secrets: { name: string; value: string };
  summit_games: SummitGame;
  /** `setup` is JSON: the seed, the questions and the first options. With a `snapshot`, the log goes on from that. */
  summit_setups: { game_id: string; setup: string; snapshot: string | null };
  /** JSON, made from the log when its last batch was at `last`. It can be made again. */
  summit_marks: { game_id: string; last: number; marks: string };
  teachers: { id: string; name: string; key_hash: string; is_withdrawn: number };
  classes: { id: string; teacher: string; name: string };
  members: Member;
  summit_log: SummitLogBatch;
  maze_matches: MazeMatch;
  scores: Score;
  summit_sets: SummitSet;
  summit_pictures: SummitPicture;
}
