import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { RELEASED_GAMES, releasedJson } from '../../../../test/support/released-games.js';
import { apply, playOn } from '../../../classroom/rules/apply.ts';
import { newLesson } from '../../../classroom/rules/lesson.ts';
import { boardView, pupilView } from '../../../classroom/rules/views.ts';
import { SUMMIT } from './summit.ts';
import { summitReport } from './views.ts';

const COMMANDS_A_DIGEST = 100;

test.each(RELEASED_GAMES)(
  '"$setup.title" shows every board and phone what the first release did',
  (released) => {
    const game = newLesson(SUMMIT, released.setup, 1);
    const views = released.log.map(([now, command]) => {
      const { refusal, touched, events } = apply(game, [now, command]);
      if (refusal) throw new Error(`Refused at ${now}: ${JSON.stringify([command, refusal])}`);
      return releasedJson([
        boardView(game, now, touched, events),
        touched.map((pupil) => pupilView(game, pupil, now)),
      ]);
    });
    const digests = [];
    while (views.length > 0)
      digests.push(
        createHash('sha256')
          .update(`[${views.splice(0, COMMANDS_A_DIGEST)}]`)
          .digest('hex')
          .slice(0, 12),
      );
    expect(summitReport(game)).toMatchObject(released.report);
    expect(JSON.parse(JSON.stringify(boardView(game, released.now)))).toMatchObject(released.board);
    expect(digests).toEqual(released.views);
  },
);

test("those games hold answers that today's rules mark differently", () => {
  const [{ setup, log }] = RELEASED_GAMES;
  expect(() => playOn(newLesson(SUMMIT, setup), log)).toThrow('the rules refuse');
});
