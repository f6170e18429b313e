// Replays, matches, profiles and levels. What is accepted is played, drawn and stored.

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { valueOrRefuse } from '../../../src/core/document.ts';
import { findMismatch } from '../../../src/core/replay.ts';
import { formatReplay, parseReplay } from '../../../src/core/replay-file.ts';
import { TIERS } from '../../../src/core/tiers.ts';
import { isStandard as isStandardRush } from '../../../src/games/lanes/rules/recording.ts';
import { parseRushReplay } from '../../../src/games/lanes/rules/replay-schema.ts';
import { LANES_RULES } from '../../../src/games/lanes/rules/run.ts';
import { MAZE_CABINET } from '../../../src/games/maze/cabinet.ts';
import { formatMatch, parseMatch } from '../../../src/games/maze/rules/record-file.ts';
import { revealOf } from '../../../src/games/maze/rules/reveal.ts';
import { findFault } from '../../../src/games/maze/rules/verify.ts';
import { RUNNER_CABINET } from '../../../src/games/runner/cabinet.ts';
import { TICK_MS } from '../../../src/games/runner/rules/field.ts';
import { isStandard } from '../../../src/games/runner/rules/recording.ts';
import { parseRunReplay } from '../../../src/games/runner/rules/replay-schema.ts';
import { RUNNER_RULES } from '../../../src/games/runner/rules/run.ts';
import { RUNNER } from '../../../src/games/runner/runs.ts';
import { watchScene } from '../../../src/games/runner/terminal/watch-scene.ts';
import { TRACT_CABINET } from '../../../src/games/tract/cabinet.ts';
import { checkLevel } from '../../../src/games/tract/levels/check.ts';
import { paceOf } from '../../../src/games/tract/levels/pace.ts';
import { LEVELS } from '../../../src/games/tract/levels/registry.ts';
import { makePilot } from '../../../src/games/tract/rules/autopilot/pilot.ts';
import { parseTractReplay } from '../../../src/games/tract/rules/replay-schema.ts';
import { TRACT_RULES } from '../../../src/games/tract/rules/run.ts';
import { setupFor } from '../../../src/games/tract/rules/setup.ts';
import { Grid } from '../../../src/platform/terminal/grid.ts';
import { keyNamed } from '../../../src/platform/terminal/keys.ts';
import { formatProfile, parseProfile } from '../../../src/progress/profile-file.ts';
import { settle } from '../../../src/progress/settle.ts';
import { replayClip } from '../../../src/shell/runs/viewer.ts';
import { boardScene } from '../../../src/shell/terminal/board.ts';
import { profileScene } from '../../../src/shell/terminal/profile.ts';
import { mutatedDocument, mutatedJson } from '../../support/mutate.js';
import { fixture } from '../samples.js';

export const GAMES = [RUNNER_CABINET, MAZE_CABINET, TRACT_CABINET];

const opened = (parsed) => valueOrRefuse(parsed, 'The file');

const replays = (...names) =>
  fc.oneof(mutatedDocument(...names.map(fixture)), mutatedJson(names.map(fixture), 'setup'));

/** Whatever its hashes say, since anyone can record a run on a setup of their own. */
function openReplay(text, readSetup, rules) {
  const replay = opened(readSetup(opened(parseReplay(text))));
  findMismatch(rules, replay);
  opened(parseReplay(formatReplay(replay)));
  return replay;
}

function fly(setup) {
  const state = TRACT_RULES.start(setup);
  const pilot = makePilot({});
  for (let tick = 0; tick < 400 && !TRACT_RULES.outcome(state); tick++) TRACT_RULES.step(state, pilot(state));
  assert.ok(TRACT_RULES.fingerprint(state).every(Number.isFinite), 'the flight has a number that is none');
}

export const DOCUMENTS = {
  'runner replays': {
    runs: 400,
    input: replays('replay-master', 'replay-endless'),
    use(text) {
      const replay = openReplay(text, parseRunReplay, RUNNER_RULES);
      isStandard(replay);
      const scene = watchScene(replayClip(RUNNER, replay), { outfit: 'scout', scenery: true })(() => {});
      for (let tick = 0; tick < 2000; tick += 97) {
        scene.advance(tick * TICK_MS);
        scene.draw(new Grid(80, 24));
      }
    },
  },
  'Rush replays': {
    runs: 120,
    input: replays('replay-lanes'),
    use: (text) => isStandardRush(openReplay(text, parseRushReplay, LANES_RULES)),
  },
  'Tract replays': {
    runs: 120,
    input: replays('replay-tract'),
    use: (text) => fly(openReplay(text, parseTractReplay, TRACT_RULES).setup),
  },
  'Tract levels': {
    runs: 120,
    input: mutatedDocument(fixture('level'), ...LEVELS),
    use(text) {
      const { level, errors } = checkLevel(text);
      assert.ok(level || errors.length > 0, 'it is refused with no reason');
      if (!level) return 'refused';
      paceOf(level);
      fly(setupFor(level, 'master'));
    },
  },
  matches: {
    runs: 250,
    input: mutatedDocument(fixture('match')),
    use(text) {
      const record = opened(parseMatch(text));
      if (findFault(record)) return 'refused';
      for (const seat of [0, 1]) revealOf(record, seat);
      assert.deepEqual(opened(parseMatch(formatMatch(record))), record);
    },
  },
  profiles: {
    runs: 600,
    input: mutatedDocument(fixture('profile'), fixture('profile-levels')),
    use(text) {
      let profile = opened(parseProfile(text));
      const host = { profile, isSaved: true, replays: { names: () => [] } };
      for (const scene of [
        boardScene(host, GAMES, { game: 0, mode: 0, message: '' }),
        profileScene(host, GAMES),
      ]) {
        const { draw, key } = scene(() => {});
        for (let page = 0; page < 4; page++) {
          draw(new Grid(80, 24));
          key(keyNamed('right'));
        }
      }
      const challenges = GAMES.map(({ challenge }) => challenge);
      for (const { gameType } of challenges) {
        for (const mode of [...TIERS.toReversed(), 'endless'])
          ({ profile } = settle(profile, challenges, {
            gameType,
            mode,
            result: 'win',
            score: 9,
            playedMs: 5e4,
          }));
      }
      assert.equal(parseProfile(formatProfile(profile)).reason, undefined);
    },
  },
};
