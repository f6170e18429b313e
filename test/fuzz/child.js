// Tries every parser in turn, and prints a line of JSON for each. The case in hand is kept in a file, to outlive a crash.
import { openSync, writeSync } from 'node:fs';
import { inspect } from 'node:util';
import fc from 'fast-check';
import '../support/seeded.js';
import { Refusal } from '../../src/core/refusal.ts';
import { SCALE } from '../support/mutate.js';
import { DOCUMENTS } from './targets/documents.js';
import { QUESTIONS } from './targets/questions.js';
import { TYPED } from './targets/typed.js';

const [group, noteFile] = process.argv.slice(2);
const note = openSync(noteFile, 'w');

const SHOWN_LENGTH = 20_000;

const shown = (input) =>
  inspect(typeof input === 'string' ? input : input.toString('base64'), {
    maxStringLength: SHOWN_LENGTH,
    breakLength: Number.POSITIVE_INFINITY,
  });

/** A target's `use` refuses by throwing a `Refusal`, or by returning 'refused'. */
async function fuzz(name, { input, use, runs }) {
  let accepted = 0;
  const property = fc.asyncProperty(input, async (value) => {
    writeSync(note, `${name}: ${shown(value)}\n`, 0);
    try {
      if ((await use(value)) !== 'refused') accepted++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  const { failed, counterexample, errorInstance } = await fc.check(property, {
    numRuns: runs * SCALE,
  });
  return { name, accepted, fault: failed ? `${errorInstance?.stack}\non ${shown(counterexample[0])}` : null };
}

for (const [name, target] of Object.entries({ DOCUMENTS, QUESTIONS, TYPED }[group]))
  console.log(JSON.stringify(await fuzz(name, target)));
