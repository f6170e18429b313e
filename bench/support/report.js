// How every benchmark reports: one table row a figure. A missed target fails the process.
import { SCALE } from './scale.js';

export const atMost = (limit) => ({ sign: '≤', limit, isMetBy: (value) => value <= limit });
export const atLeast = (limit) => ({ sign: '≥', limit, isMetBy: (value) => value >= limit });

const digits = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 4 });

let hasHeading = false;

function printRow(figure, measured, target, verdict) {
  console.log(`  ${figure.padEnd(58)}${measured.padStart(16)}${target.padStart(18)}  ${verdict}`.trimEnd());
}

/** `target` comes from `atMost` or `atLeast`. Without one, or at another scale, the figure is only context. */
export function report(figure, value, unit, target) {
  if (!hasHeading) printRow('Figure', 'Measured', 'Target', '');
  hasHeading = true;
  const withUnit = (number) => `${digits.format(number)} ${unit}`.trimEnd();
  if (!target || SCALE !== 1) return printRow(figure, withUnit(value), '', '');
  const isMet = target.isMetBy(value);
  if (!isMet) process.exitCode = 1;
  printRow(figure, withUnit(value), `${target.sign} ${withUnit(target.limit)}`, isMet ? 'met' : 'MISSED');
}

/** By nearest rank. */
export function percentile(values, percent) {
  return values.toSorted((left, right) => left - right)[Math.ceil((values.length * percent) / 100) - 1];
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const median = (values) => percentile(values, 50);

export function millisecondsOf(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}
