import { expect, test } from 'vitest';
import { dealLevel } from '../../levels/deal/deal.ts';
import { LEVELS } from '../../levels/registry.ts';
import { makePilot } from '../../rules/autopilot/pilot.ts';
import { HANDS_OFF, packControls } from '../../rules/controls.ts';
import { TRACT_RULES } from '../../rules/run.ts';
import { setupFor } from '../../rules/setup.ts';
import { captionOf } from './caption-text.ts';

/** Each caption of a flight once, in order, with the control that it shows. */
function captionsOf(setup, ticks, pilot = () => HANDS_OFF) {
  const flight = { state: TRACT_RULES.start(setup), cuedAt: {}, phase: 'playing', plan: { pilot: 'player' } };
  const { state } = flight;
  const seen = new Set();
  while (state.tick < ticks && !state.result) {
    TRACT_RULES.step(state, pilot(state));
    for (const { kind } of state.cues) flight.cuedAt[kind] = state.tick;
    const caption = captionOf(flight);
    if (caption) seen.add([caption.skill, caption.text].filter(Boolean).join(': '));
  }
  return [...seen];
}

const atBoss = (level) => setupFor(level, 'novice', level.events.find(({ type }) => type === 'boss').s);

test('a pilot who lets the Tapeworm go is shown the boost, and after wrecks the blast and then the game speed', () => {
  const captions = captionsOf(atBoss(LEVELS[3]), 6000).filter((text) => /^(boost|fire|Stuck)/.test(text));
  expect(captions).toEqual([
    'boost: Boost after it, or it gets away!',
    'boost: Out of range: hold to catch up',
    expect.stringMatching(/^fire: Hold, and let go/),
    expect.stringMatching(/^Stuck\?/),
  ]);
});

test('Overdrive is explained when it is taken', () => {
  const captions = captionsOf(setupFor(LEVELS[3], 'novice', 1140), 600, makePilot());
  expect(captions).toContainEqual(expect.stringMatching(/^Overdrive: double damage/));
});

test.each([LEVELS[0], dealLevel('1')])('the rings that open $id are called the safe way', (level) => {
  expect(captionsOf(setupFor(level, 'novice'), 900)).toContainEqual(
    expect.stringMatching(/^steer: .*safe way/),
  );
});

test('a ship in acid is told so, and one that keeps clear is not', () => {
  const setup = setupFor(LEVELS[2], 'novice');
  const diving = () => packControls({ x: 0, y: -1 });
  expect(captionsOf(setup, 600, diving)).toContain('Acid! Steer out of it');
  expect(captionsOf(setup, 600, makePilot())).not.toContain('Acid! Steer out of it');
});
