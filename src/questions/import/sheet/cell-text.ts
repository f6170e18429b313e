// What a cell says, without what an export wrapped it in.
import { richIfHtml } from '../markup/html.ts';

const ABOUT_MARKUP = /\b(x?html\d?|xml|css|jsx|tags?|entit(y|ies)|etiquetas?|balises?)\b|тег|标签|タグ/i;

/** Excel is told to leave "007" alone by writing it as a formula. */
const unwrapped = (cell: string) => cell.replace(/^="(.*)"$/s, '$1');

const withoutHtml = (cell: string) => (/[<&\\]/.test(cell) ? richIfHtml(cell).text || cell : cell);

/** In a question about HTML, the tags are what is asked. */
export const cellText = (question: string) =>
  ABOUT_MARKUP.test(question) && !/^<(p|div)\b/.test(question)
    ? unwrapped
    : (cell: string) => withoutHtml(unwrapped(cell));
