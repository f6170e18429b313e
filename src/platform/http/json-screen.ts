// Parsing JSON takes time by its number of values far more than by its length, and nothing else runs meanwhile.
// So they are counted first, as the text arrives.
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/server.ts';
import { LIMITS } from '../limits.ts';

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,:[]{}');

/** Returns a function to call with each part of one text in UTF-8. It does not check the syntax. */
export function jsonScreen(): (part: Uint8Array) => Refusal | undefined {
  const most = LIMITS.json;
  let [depth, deepest, values, fields] = [0, 0, 0, 0];
  let isInString = false;
  let isEscaped = false;

  function count(byte: number): void {
    if (isEscaped) isEscaped = false;
    else if (byte === QUOTE) isInString = !isInString;
    else if (isInString) isEscaped = byte === BACKSLASH;
    else if (byte === COMMA) values++;
    else if (byte === COLON) fields++;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values++;
      deepest = Math.max(deepest, ++depth);
    }
  }

  return (part) => {
    for (let index = 0; index < part.length; index++) count(part[index] as number);
    if (deepest > most.depth) return new Refusal(say.tooDeep({ most: most.depth }));
    if (values > most.values) return new Refusal(say.tooManyValues({ most: most.values }));
    return fields > most.fields ? new Refusal(say.tooManyFields({ most: most.fields })) : undefined;
  };
}
