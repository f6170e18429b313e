// Sets as the server exports them, each as one text.
import { csvLines } from '../../src/questions/safe-csv.ts';
import { setRows } from '../../src/questions/set-csv.ts';
import { setFileParts } from '../../src/questions/set-file.ts';

export const safeCsv = (rows) => [...csvLines(rows)].join('');

export const formatSetCsv = (set) => safeCsv(setRows(set));

export const formatSetFile = (set, pictures) => [...setFileParts(set, pictures)].join('');
