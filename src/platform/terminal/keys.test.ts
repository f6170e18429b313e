import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { keyReader } from './key-reader.ts';
import { ESC, keyNamed, parseKeys } from './keys.ts';

const typing = (name, text, phase) => ({ ...keyNamed(name, false, phase), text });

const KNOWN = [
  ['A', typing('a', 'A')],
  [' ', typing('space', ' ')],
  ['з', typing('p', 'з')],
  ['К', typing('r', 'К')],
  ['і', typing('s', 'і')],
  ['π', typing('p', 'π')],
  ['ר', typing('r', 'ר')],
  ['é', typing('é', 'é')],
  ['\x1bq', undefined],
  ['\x1b[1080:1048:98;2;1048u', typing('b', 'И')],
  ['\x1b[1080:1048:98;2u', typing('b', 'И')],
  ['\x1b[1080::98;65u', typing('b', 'И')],
  ['\x1b[1079u', typing('p', 'з')],
  ['\x1b[233::50u', typing('2', 'é')],
  ['\x1b[38::49u', typing('1', '&')],
  ['\x1b[97::113u', typing('a', 'a')],
  ['\x1b[101;;233u', typing('e', 'é')],
  ['\x1b[0;;23665:30000u', typing('unknown', '山田')],
  ['\x1b[57402;129u', typing('3', '3')],
  ['\x1b[57414u', keyNamed('enter')],
  ['\x1b[57376u', keyNamed('unknown')],
  ['\x1b[99999999999u', keyNamed('unknown')],
  ['\x1b[113;9u', undefined],
  ['\x1b[113;3u', undefined],
  ['\x1b[1;9D', undefined],
  ['\x1b[1;9:3B', keyNamed('down', false, 'release')],
  ['\r', keyNamed('enter')],
  ['\x03', keyNamed('c', true)],
  ['\x1b[A', keyNamed('up')],
  ['\x1bOB', keyNamed('down')],
  ['\x1b[1;5C', keyNamed('right', true)],
  ['\x1b[15~', keyNamed('unknown')],
  ['\x1b[27u', keyNamed('escape')],
  ['\x1b[99;5u', keyNamed('c', true)],
  ['\x1b[99;69u', keyNamed('c', true)],
  ['\x1b[1089::99;5u', keyNamed('c', true)],
  ['\x1b[32;1:2u', typing('space', ' ', 'repeat')],
  ['\x1b[1;129:3B', keyNamed('down', false, 'release')],
  ['\x1b[57441;2u', undefined],
  ['\x1b[?62;4c', undefined],
  ['\x1b[?15u', { type: 'keyboardFlags', flags: 15 }],
  ['\x1b[0n', { type: 'statusReport' }],
  ['\x1b[O', { type: 'focus', focused: false }],
];

const garbage = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...`${ESC}${ESC}[[O;:?019 !uA~`),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
  size: 'large',
});

function readInPieces(text, cuts) {
  const events = [];
  const read = keyReader((batch) => events.push(...batch));
  const edges = [0, ...cuts.map((cut) => cut % (text.length + 1)).sort((left, right) => left - right)];
  for (const [index, from] of edges.entries()) read(text.slice(from, edges[index + 1]));
  return events;
}

afterEach(() => vi.useRealTimers());

test('known sequences give their events, however they are batched or split', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...KNOWN), { size: 'medium' }),
      fc.array(fc.nat(), { size: 'medium' }),
      (typed, cuts) => {
        const text = typed.map(([sequence]) => sequence).join('');
        expect(readInPieces(text, cuts)).toEqual(typed.flatMap(([, event]) => event ?? []));
      },
    ),
  );
});

test('any split of any text gives the same events', () => {
  fc.assert(
    fc.property(garbage, fc.array(fc.nat(), { size: 'medium' }), (text, cuts) => {
      expect(readInPieces(text, cuts)).toEqual(parseKeys(text).events);
    }),
  );
});

test('garbage never grows the buffer, and Ctrl-C gets through after it', () => {
  const unending = fc
    .tuple(fc.constantFrom('1', ';', ' '), fc.nat(5000))
    .map(([filler, count]) => `${ESC}[${filler.repeat(count)}`);
  fc.assert(
    fc.property(fc.oneof(garbage, unending), (text) => {
      const { rest } = parseKeys(text);
      expect(rest.length).toBeLessThan(50);
      expect(parseKeys(`${rest}\x03`).events.at(-1)).toEqual(keyNamed('c', true));
    }),
  );
});

test('a lone Esc is a key within 50 ms, and an unfinished sequence never is', () => {
  vi.useFakeTimers();
  const events = [];
  const read = keyReader((batch) => events.push(...batch));
  read(`${ESC}[1;`);
  vi.runAllTimers();
  read(ESC);
  vi.advanceTimersByTime(25);
  expect(events).toEqual([]);
  vi.advanceTimersByTime(25);
  expect(events).toEqual([keyNamed('escape')]);
});

test('a stall between the halves of an arrow key does not make it Esc', async () => {
  const { port1: terminal, port2: input } = new MessageChannel();
  const key = await new Promise((resolve) => {
    const read = keyReader(([event]) => event && resolve(event));
    input.on('message', read);
    // From here the event loop goes on to its timers, and only then to input.
    setImmediate(() => {
      read(ESC);
      terminal.postMessage('[A');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);
    });
  });
  input.close();
  expect(key).toEqual(keyNamed('up'));
});
