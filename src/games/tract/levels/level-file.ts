// From a file's text to a level. It is apart from load.ts, so that a player does not download the JSON parser.

import { visit } from 'jsonc-parser';
import * as say from '../../../messages/compiled/codes/level.ts';
import type { Coded } from '../../../messages/format.ts';
import { type Finding, finding, quoted } from './findings.ts';
import { LEVEL_FILE, LIMITS } from './limits.ts';
import { type Loaded, loadData, NOT_AN_OBJECT } from './load.ts';
import { inOrder } from './order.ts';

/** A level is four deep, and the parser recurses. */
const MOST_NESTING = 100;

export const TOO_LARGE: Loaded = {
  ok: false,
  errors: [
    finding('limit', '', say.tooLarge({ megabytes: LEVEL_FILE.maxBytes / 1e6, events: LIMITS.events })),
  ],
};

const faultAt = (line: number, column: number, message: Coded) =>
  finding('file', say.atLine({ line: line + 1, column: column + 1 }).text, message);

/** The first break in the syntax, or the first field that is given twice, which `JSON.parse` would hide. */
export function findJsonFault(text: string): Finding | undefined {
  /** The field names so far of each open object, and null for each open list. */
  const open: (Set<string> | null)[] = [];
  let wanted: keyof typeof say.wantedNext = 'value';
  let fault: Finding | undefined;

  /** Throws, since the parser would otherwise read on. */
  function stop(found: Finding): never {
    fault = found;
    throw fault;
  }
  function begin(names: Set<string> | null, line: number, column: number): void {
    if (open.push(names) > MOST_NESTING)
      stop(open[0] ? faultAt(line, column, say.tooDeep({ most: MOST_NESTING })) : NOT_AN_OBJECT);
    wanted = names ? 'firstKey' : 'firstValue';
  }
  function afterValue(): void {
    wanted = open.length === 0 ? 'end' : open.at(-1) ? 'inObject' : 'inList';
  }
  function end(offset: number): void {
    // The parser also ends what the file leaves open, just before it reports that.
    if (offset === text.length) return;
    open.pop();
    afterValue();
  }

  try {
    visit(
      text,
      {
        onObjectBegin: (_offset, _length, line, column) => begin(new Set(), line, column),
        onArrayBegin: (_offset, _length, line, column) => begin(null, line, column),
        onObjectEnd: end,
        onArrayEnd: end,
        onLiteralValue: afterValue,
        onSeparator(separator) {
          wanted = separator === ',' && open.at(-1) ? 'key' : 'value';
        },
        onObjectProperty(name, _offset, _length, line, column) {
          if (open.at(-1)?.has(name)) stop(faultAt(line, column, say.givenTwice({ field: quoted(name) })));
          open.at(-1)?.add(name);
          wanted = 'colon';
        },
        onError(_error, offset, _length, line, column) {
          const [found = ''] = text.slice(offset, offset + 16).split(/[\r\n]/);
          const next = { wanted: say.wantedNext[wanted] };
          stop(
            faultAt(line, column, offset < text.length ? say.broken({ ...next, found }) : say.cutOff(next)),
          );
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error !== fault) throw error;
  }
  return fault;
}

export function loadText(file: string): Loaded {
  if (file.length > LEVEL_FILE.maxBytes) return TOO_LARGE;
  const text = file.replace(/^\uFEFF/, '');
  const fault = text.trim() === '' ? finding('file', '', say.empty) : findJsonFault(text);
  return fault ? { ok: false, errors: [fault] } : loadData(JSON.parse(text));
}

/** Reads a level file's text. Any level that it accepts is safe to fly, whether or not it keeps the laws. */
export function parseLevel(text: string): Loaded {
  const loaded = loadText(text);
  return loaded.ok ? { ok: true, level: inOrder(loaded.level) } : loaded;
}
