// A class on real sockets, whose pupils each answer every 3 s through the phones' own link.
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { newGame, openBoard, openPhone } from '../../test/support/classroom.js';

const ANSWER_EVERY_MS = 3000;
const JOINING_AT_ONCE = 50;

// This process's pauses to collect garbage would pass for the server's. So it lets its messages die young, as the
// server does, and unless asked keeps no old view.
setFlagsFromString('--no-allocation-site-pretenuring');

/** Pupils come in by each of `urls` in turn. */
export async function openLesson(urls, size, questions, pace, keepsViews = false) {
  const game = await newGame(urls[0], {}, questions, pace);
  const board = await openBoard(urls[0], game.code, { keepsViews });
  const phones = [];
  const joining = performance.now();
  let next = 0;
  async function usher() {
    for (let id = next++; id < size; id = next++) {
      phones[id] = await openPhone(
        urls[id % urls.length],
        game.code,
        { name: `Pupil ${id}` },
        { keepsViews },
      );
    }
  }
  await Promise.all(Array.from({ length: JOINING_AT_ONCE }, usher));
  const joinSeconds = (performance.now() - joining) / 1000;
  board.send({ type: 'start' });
  await Promise.all(phones.map((phone) => phone.until(({ view }) => view.prompt)));
  return { game, board, phones, joinSeconds };
}

/** Returns each answer's wait, in ms. An answer is followed by whatever taps lead to the next question. */
export async function answerRounds(phones, rounds) {
  const [waits, start] = [[], performance.now()];
  async function answerInTurn(phone, id) {
    for (let round = 0; round < rounds; round++) {
      await sleep(start + (round + id / phones.length) * ANSWER_EVERY_MS - performance.now());
      const began = performance.now();
      await phone.act();
      waits.push(performance.now() - began);
      while (phone.view.prompt.kind !== 'question') await phone.act();
    }
  }
  await Promise.all(phones.map(answerInTurn));
  return waits;
}

export function closeLesson({ board, phones }) {
  for (const person of [board, ...phones]) person.close();
}
