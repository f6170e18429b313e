// A teacher and pupils on real sockets, through the links that the pages use.
import { joinGame, watchGame } from '../../src/classroom/links.ts';
import { QUIZ_LIMITS } from '../../src/questions/limits.ts';
import { questionsOf } from './summit-rules.js';

export const HOST_KEY = 'a key for the tests';

/** Calls one of the host's routes. */
export async function asHost(url, path, body, method = body ? 'POST' : 'GET') {
  const headers = { Authorization: `Bearer ${HOST_KEY}`, 'Content-Type': 'application/json' };
  const response = await fetch(`${url}api/summit/host/${path}`, {
    method,
    headers,
    body: body && JSON.stringify(body),
  });
  return path.endsWith('.csv') ? response.text() : response.json();
}

/** A question with no time limit of its own gets one that no test outlasts. */
export const newSet = (url, questions) =>
  asHost(url, 'sets', {
    title: 'Test',
    questions: questions.map((question) => ({ seconds: QUIZ_LIMITS.seconds.most, ...question })),
  });

export async function newGame(url, options = {}, questions = questionsOf(20), pace = undefined) {
  const set = await newSet(url, questions);
  return asHost(url, 'games', { setId: set.id, pace, options: { ending: 'host', ...options } });
}

/** Keeps what a link is told, and with `keepsViews` every view. `until` waits for something to be true of it. */
function hearer(keepsViews, onView = () => {}) {
  const waiting = new Set();
  const person = { views: [], refusals: [] };
  const note = (change) => {
    Object.assign(person, change);
    for (const check of waiting) check();
  };
  person.until = (isTrue) =>
    new Promise((resolve) => {
      const check = () => isTrue(person) && waiting.delete(check) && resolve(person);
      waiting.add(check);
      check();
    });
  const listener = {
    view(view) {
      if (keepsViews) person.views.push(view);
      onView(view);
      note({ view });
    },
    refused: (reason) => note({ refusals: [...person.refusals, reason] }),
    status: (status) => note({ status }),
    handBack: (_, handBackCode) => note({ handBackCode }),
  };
  return [person, listener];
}

export function openBoard(url, code, { keepsViews = true } = {}) {
  const climbers = [];
  const [board, listener] = hearer(keepsViews, (view) => {
    for (const climber of view.climbers) climbers[climber.id] = climber;
  });
  return Object.assign(board, watchGame(new URL(url), code, listener, HOST_KEY), { climbers }).until(
    ({ view }) => view,
  );
}

/** What a pupil who is right, or wrong, does with a prompt. */
export function intentFor({ kind, asked }, isRight = true) {
  if (kind === 'question')
    return { do: 'answer', picks: [asked.options.indexOf(isRight ? 'right' : 'wrong')] };
  const choices = {
    shield: { use: true },
    fork: { choice: 'left' },
    quest: { quest: 'hermit' },
    tunnel: { enter: true },
  };
  return choices[kind] ? { do: kind, ...choices[kind] } : { do: 'continue' };
}

export async function openPhone(url, code, entry, { keepsViews = true } = {}) {
  const [phone, listener] = hearer(keepsViews);
  Object.assign(phone, await joinGame(new URL(url), code, entry, listener));
  /** Resolves on the acknowledgement. */
  phone.act = async (isRight) => {
    const { turn, prompt } = (await phone.until(({ view }) => view?.prompt)).view;
    phone.send(turn, intentFor(prompt, isRight));
    return phone.until(({ view }) => view.turn > turn);
  };
  return phone.until(({ view, status }) => view || status?.state === 'closed');
}
