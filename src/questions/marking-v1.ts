// How games of rules version 1 read answers. It misreads "2 1/2" and "10²", and must go on doing so: those
// games are replayed from their logs, and their reports must not change.
import type { AnswerReader } from './marking.ts';

const comparable = (text: string) =>
  text.normalize('NFKC').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim().toLowerCase();

function numberReadings(typed: string): number[] {
  const text = typed.normalize('NFKC').replace(/\s/g, '').replace('−', '-');
  const [, above, below] = /^([+-]?\d+)\/(\d+)$/.exec(text) ?? [];
  const readings = [
    /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text) && Number(text.replace(',', '.')),
    /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text) && Number(text.replaceAll(',', '')),
    /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(text) && Number(text.replaceAll('.', '').replace(',', '.')),
    Number(above) / Number(below),
  ];
  return readings.filter((reading): reading is number => Number.isFinite(reading));
}

export const READER_V1: AnswerReader = {
  numberReadings,
  isSameText: (key, typed) => comparable(key) === comparable(typed),
};
