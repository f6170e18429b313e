// Engines word their JSON errors differently, and not all say where. This finds the place on any of them.

export interface JsonFault {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

const TOKEN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: JSON bans these from its strings.
  /[{}[\]:,]|"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const SPACE = /[ \t\r\n]*/y;

const WANTED = {
  value: 'a value',
  firstValue: 'a value or "]"',
  key: 'a field name in straight double quotes',
  firstKey: 'a field name in straight double quotes, or "}"',
  colon: '":"',
  inObject: '"," or "}"',
  inList: '"," or "]"',
  end: 'the end of the file',
};

type Want = keyof typeof WANTED;

/** The field names so far of each open object, and null for each open list. */
type Nesting = (Set<string> | null)[];

const afterValue = (open: Nesting): Want => (open.length === 0 ? 'end' : open.at(-1) ? 'inObject' : 'inList');

const CLOSERS: Partial<Record<Want, string>> = { inObject: '}', firstKey: '}', inList: ']', firstValue: ']' };
const AFTER_COMMA: Partial<Record<Want, Want>> = { inObject: 'key', inList: 'value' };

function startValue(token: string, open: Nesting): Want | undefined {
  if ('}]:,'.includes(token)) return undefined;
  if (token !== '{' && token !== '[') return afterValue(open);
  open.push(token === '{' ? new Set() : null);
  return token === '{' ? 'firstKey' : 'firstValue';
}

/** What may come after `token`; undefined if that may not come here itself. */
function follow(want: Want, token: string, open: Nesting): Want | undefined {
  if (token === CLOSERS[want]) {
    open.pop();
    return afterValue(open);
  }
  if (want === 'value' || want === 'firstValue') return startValue(token, open);
  if (want === 'key' || want === 'firstKey') return token.startsWith('"') ? 'colon' : undefined;
  if (want === 'colon') return token === ':' ? 'value' : undefined;
  return token === ',' ? AFTER_COMMA[want] : undefined;
}

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}

function faultAt(text: string, offset: number, message: string): JsonFault {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, message };
}

/** The first break in the syntax, or the first field that is given twice, which `JSON.parse` would hide. */
export function findJsonFault(text: string): JsonFault | undefined {
  const open: Nesting = [];
  let want: Want = 'value';
  for (let offset = 0; ; ) {
    offset += matchAt(SPACE, text, offset).length;
    if (offset === text.length) {
      if (want === 'end') return undefined;
      return faultAt(text, offset, `the JSON is cut off where ${WANTED[want]} should come`);
    }
    const token = matchAt(TOKEN, text, offset);
    const next: Want | undefined = token ? follow(want, token, open) : undefined;
    if (!next) {
      const [found] = text.slice(offset, offset + 16).split(/[\r\n]/);
      return faultAt(text, offset, `the JSON is broken: ${WANTED[want]} should come here, not ‹${found}›`);
    }
    if (next === 'colon') {
      if (open.at(-1)?.has(token)) return faultAt(text, offset, `${token.slice(0, 40)} is given twice`);
      open.at(-1)?.add(token);
    }
    want = next;
    offset += token.length;
  }
}
