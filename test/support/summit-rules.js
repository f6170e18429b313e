// Summit games through the real rules, for tests to start from.
import { apply } from '../../src/classroom/rules/apply.ts';
import { newLesson } from '../../src/classroom/rules/lesson.ts';
import { DEFAULT_OPTIONS } from '../../src/games/summit/rules/options.ts';
import { SUMMIT } from '../../src/games/summit/rules/summit.ts';

export const questionsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    kind: 'choice',
    text: `Question ${index}`,
    options: ['right', 'wrong', 'worse'],
    correct: ['right'],
    explanation: `Because ${index}`,
  }));

/** A started game with connected pupils, and a record of its log and its events. */
export function lesson({ pupils = 1, seed = 'test', questions = questionsOf(20), ...options } = {}) {
  const setup = {
    seed,
    title: 'Test',
    questions,
    options: { ...DEFAULT_OPTIONS, ending: 'host', ...options },
  };
  const game = newLesson(SUMMIT, setup);
  const room = {
    setup,
    game,
    now: 0,
    log: [],
    events: [],
    /** Returns the refusal, if there is one. */
    send(command) {
      const entry = [room.now, command];
      const { refusal, events } = apply(game, entry);
      if (refusal === undefined) {
        room.log.push(entry);
        room.events.push(...events);
      }
      return refusal?.text;
    },
    join(name) {
      room.send({ type: 'join', name, seat: name });
      room.send({ type: 'connection', pupil: game.pupils.length - 1, isConnected: true });
      return game.pupils.at(-1);
    },
    act: (pupil, intent) => room.send({ type: 'intent', pupil: pupil.id, turn: pupil.turn, intent }),
    answer: (pupil, isRight) =>
      room.act(pupil, { do: 'answer', picks: [pupil.steps[0].options.indexOf(isRight ? 'right' : 'wrong')] }),
    goOn(pupil) {
      room.now = Math.max(room.now, pupil.steps[0].restUntil ?? 0);
      return room.act(pupil, { do: 'continue' });
    },
    /** Answers each in turn, and reads its feedback. */
    play(pupil, ...answers) {
      for (const isRight of answers) {
        const refusal = room.answer(pupil, isRight) ?? room.goOn(pupil);
        if (refusal) throw new Error(refusal);
      }
      return pupil;
    },
    /** Puts a pupil on a tile, with the Map & Compass and the fork behind them unless `fields` says otherwise. */
    place(pupil, tile, fields = {}) {
      game.state[pupil.player.tile]--;
      game.state[tile]++;
      Object.assign(pupil.player, { tile, compass: 'missed', forkTile: null, ...fields });
      return pupil;
    },
  };
  for (let count = 0; count < pupils; count++) room.join(`Pupil ${count}`);
  room.send({ type: 'start' });
  return Object.assign(room, { pupil: game.pupils[0] });
}

/** What `measure` gives in each of many games that differ only by their seed. */
export const overSeeds = (count, options, measure) =>
  Array.from({ length: count }, (_, seed) => measure(lesson({ ...options, seed: String(seed) })));
