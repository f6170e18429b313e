// Long Summit games that the first release played, with every command, event, option and kind of question.
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

const { fields, games } = JSON.parse(
  brotliDecompressSync(readFileSync('test/fixtures/format-1/summit-games.json.br')),
);

/** Each has its `setup` and `log`, and what that release made of them: `views`, `board`, `feed`, `report`, `sheets`. */
export const RELEASED_GAMES = games;

/** JSON with only the fields that were released, in a fixed order: later releases may add others. */
export const releasedJson = (value) => JSON.stringify(value, fields);
