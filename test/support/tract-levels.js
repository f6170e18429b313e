// Level files for tests of the author's tools.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const FIXTURE_LEVEL = resolve('test/fixtures/format-1/level.json');
export const FIXTURE_TEXT = readFileSync(FIXTURE_LEVEL, 'utf8');

/** One straight segment, with nothing in it. */
export const STUB = {
  schema: 1,
  id: 'stub',
  name: 'Stub',
  par: { time: 30, score: 0 },
  skeleton: true,
  segments: [{ name: 'Tube', biome: 'esophagus', length: 400, radius: 8.5 }],
  events: [],
};

/** The stub as a finished level, with these events and these changes to its segment and to itself. */
export const levelWith = (events = [], segment = {}, fields = {}) => ({
  ...STUB,
  skeleton: false,
  segments: [{ ...STUB.segments[0], ...segment }],
  events,
  ...fields,
});

/** The fixture's text after `edit` has had its data. */
export function edited(edit) {
  const level = JSON.parse(FIXTURE_TEXT);
  edit(level);
  return JSON.stringify(level);
}
