import { expect, test } from 'vitest';
import { at } from '../../../core/lists.ts';
import { MAX_REPLAY_INPUTS } from '../../../core/replay.ts';
import { newProfile } from '../../../progress/profile.ts';
import { withSetting } from '../../../progress/settings.ts';
import { LEVELS } from '../levels/registry.ts';
import { packControls, unpackControls } from '../rules/controls.ts';
import { setupFor } from '../rules/setup.ts';
import { PACE } from '../settings.ts';
import { Flight } from './flight.ts';
import { Hands } from './input/hands.ts';

/** From part of the way in, so that nothing is booked. */
function takeOff({ pace = 100, tier = 'novice', hands = new Hands('keys') } = {}) {
  const host = { profile: withSetting(newProfile('1'), PACE.key, pace) };
  const flight = new Flight(host, { setup: setupFor(at(LEVELS, 0), tier, 1), pilot: 'player' }, hands);
  flight.advance(0);
  flight.play();
  return { hands, flight };
}

test.each([30, 60, 144, 360])('at %i Hz, ten seconds are 600 ticks, or 300 at half speed', (hertz) => {
  const ticksAt = (pace: number) => {
    const { flight } = takeOff({ pace });
    for (let frame = 1; frame <= 10 * hertz; frame++) flight.advance((1000 * frame) / hertz);
    return [flight.state.tick, flight.slowestPace];
  };
  expect([ticksAt(100), ticksAt(50)]).toEqual([
    [600, 100],
    [300, 50],
  ]);
});

test('a stall costs six ticks at most, and a pause none', () => {
  const { flight } = takeOff();
  flight.advance(5000);
  flight.pause();
  flight.advance(5100);
  expect(flight.state.tick).toBe(6);
});

test('two taps within a tick are two presses, and only the changes are recorded', () => {
  const { hands, flight } = takeOff();
  for (let tap = 0; tap < 2; tap++) {
    hands.press('fire');
    hands.release('fire');
  }
  flight.advance(100);
  flight.giveUp();
  const changes = flight.replay().inputs.map(([tick, input]) => [tick, unpackControls(input).fire]);
  expect(changes).toEqual([
    [1, true],
    [2, false],
    [3, true],
    [4, false],
    [7, false],
  ]);
});

test('a flight fits a replay until it has more inputs than a file may hold', () => {
  const input = ({ tick }) => packControls({ x: 1, y: tick % 2, brake: true });
  const { flight } = takeOff({ tier: 'master', hands: { input, letGo() {} } });
  for (let ms = 10; flight.fitsReplay && !flight.outcome; ms += 10) flight.advance(ms);
  expect(flight.state.tick).toBe(MAX_REPLAY_INPUTS + 1);
});
