// Words that say what the rest of a line is: "Answer:", "Explicación:", "Câu 3.", "Part B".
import { withPlainDigits } from '../../numbers.ts';
import { COLUMN_WORDS, kindNamed, wordsOf } from '../words.ts';
import { NAME, TICKS } from './labels.ts';

export interface Caption {
  /** `unknown` may yet be "Answer" in a language that is not listed. */
  readonly role: 'question' | 'answer' | 'explanation' | 'options' | 'other' | 'unknown';
  readonly word: string;
  /** Where the text after it begins. */
  readonly end: number;
  readonly number?: number | undefined;
}

const SHORT_FOR_QUESTION = /^(q|p|f|s|в|س|cau|no|nr|item|task|ข้อ|ข้อที่|प्र|問|问|第|题|문)$/;
const SHORT_FOR_ANSWER = /^(r|rta|rpta|resp|sol|antw|отв|jwb|kj|da|keys)$/;
/** Captions within a question, as in "Statement 1:". */
const WITHIN_QUESTION = /statement|afirma|affirma|aussage|утвержд|pernyataan|stelling|clue/;

function opensQuestion(words: string): boolean {
  const list = words.split(' ');
  const isNamed =
    COLUMN_WORDS.question.test(list.length === 2 ? (list[0] ?? '') : words) || words === 'cau hoi';
  return SHORT_FOR_QUESTION.test(words) || (isNamed && list.length < 3 && !WITHIN_QUESTION.test(words));
}

function roleOfWords(words: string): Caption['role'] {
  const { answer, right, wrong, option, explanation, other, kind, seconds } = COLUMN_WORDS;
  const list = words.split(' ');
  if (explanation.test(words) && !answer.test(list[0] ?? '')) return 'explanation';
  const kindName = list.length > 1 && kindNamed(words);
  if (wrong.test(words) || kindName === 'trueFalse' || (kindName && !right.test(words))) return 'unknown';
  if (right.test(words) || SHORT_FOR_ANSWER.test(words)) return 'answer';
  if (option.test(words)) return 'options';
  if (answer.test(words)) return 'answer';
  if (opensQuestion(words)) return kind.test(words) ? 'other' : 'question';
  return list.length < 3 && [other, kind, seconds].some((each) => each.test(words)) ? 'other' : 'unknown';
}

const MOST_REMEMBERED = 1000;
const roles = new Map<string, Caption['role']>();

export function roleOf(head: string): Caption['role'] {
  if (roles.size > MOST_REMEMBERED) roles.clear();
  const role = roles.get(head) ?? roleOfWords(wordsOf(head));
  roles.set(head, role);
  return role;
}

const DECORATION = String.raw`^(?:[-–•*>→⇒➔➤►(（[【\s${TICKS}]|\p{Extended_Pictographic}\ufe0f?){0,6}`;
const WORD = String.raw`[\p{L}\p{M}'’]{1,24}(?:\([a-z]{1,2}\))?`;
const words = (most: number) => `(${WORD}(?:(?:[ /-]| [&/] )${WORD}){0,${most - 1}})`;

const WITH_NUMBER = new RegExp(
  String.raw`${DECORATION}${words(2)}\.? ?(?:[#№]|[nN][°ºo]\.?)? ?(\p{Nd}{1,4})(?: ?(?:of|/) ?\d+)?[题題問]?(?: ?[([][^()[\]]{1,30}[)\]])?(?: ?[.:：．、)）】\]–—-]{1,2}|\s|$|(?=\p{sc=Han}))\s*`,
  'u',
);
const WITH_COLON = new RegExp(String.raw`${DECORATION}${words(5)}\.? ?(?:[:：]-?|[】\]][:：]?)\s*`, 'u');
const WITH_DASH = new RegExp(
  String.raw`${DECORATION}${words(2)}(?:\.? ?(?:[-=]>|[–—=→])| -|-(?!\p{Ll})|\.-?|\)|(?<!\p{L}{4})//?|\t)\s*`,
  'u',
);
const WITH_VERB = new RegExp(
  String.raw`${DECORATION}(?:${words(4)} (?:is|are|es|é|est|ist|è|là|adalah) |${words(2)} (?=\(?${NAME}\)?\.?$)|(答案|正解|答え|정답)[是为為は은]? ?)`,
  'u',
);
const ALONE = new RegExp(`${DECORATION}${words(2)}$`, 'u');
const POINTER = /^(?:->|=>|\^ |[→⇒➔➤👉➡]\ufe0f?)\s*/u;

function matched(pattern: RegExp, text: string): Caption | undefined {
  const [whole, ...groups] = pattern.exec(text) ?? [];
  const word = groups.find(Boolean);
  return whole && word ? { role: roleOf(word), word, end: whole.length } : undefined;
}

export function captionIn(line: string): Caption | undefined {
  const text = line.slice(0, 120);
  if (text.startsWith('#Q ')) return { role: 'question', word: '#Q', end: '#Q '.length };
  const [whole, word = '', digits = ''] = WITH_NUMBER.exec(text) ?? [];
  const isNumbered = whole && (roleOf(word) === 'question' || (roleOf(word) === 'answer' && whole !== text));
  if (isNumbered)
    return { role: roleOf(word), word, end: whole.length, number: Number(withPlainDigits(digits)) };
  const plain = matched(WITH_COLON, text);
  if (plain) return plain;
  const dashed = matched(WITH_DASH, text);
  if (dashed && (/answer|explanation/.test(dashed.role) || dashed.word === 'Q')) return dashed;
  const spoken = matched(WITH_VERB, text);
  if (spoken?.role === 'answer') return spoken;
  const alone = matched(ALONE, text);
  if (alone?.role === 'explanation') return alone;
  const [pointer] = POINTER.exec(text) ?? [];
  return pointer ? { role: 'answer', word: '', end: pointer.length } : undefined;
}

const LONGEST_TITLE = 60;

/** "Answer key", "Gabarito", but not "Answer these questions." or "Short answer". */
export function isKeyTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE || /[?？.。]$|_{3}/.test(text)) return false;
  const title = wordsOf(text.replace(/\(.*\)/, ''));
  const isNamed =
    COLUMN_WORDS.answer.test(title) ||
    /^keys$|solution|soluc|losung|correction|mark scheme|memo|เฉลย|정답|正解|ключи/.test(title);
  return (
    isNamed &&
    title.split(' ').length <= 6 &&
    !/^answer (the|all|these|each)/.test(title) &&
    !kindNamed(title)
  );
}

const PART =
  /^(?:(?:part[ei]?e?|section|secci[oó]n|se[cç][aã]o|sezione|teil|abschnitt|deel|część|bölüm|phần|bagian|часть|частина|раздел|round|unit|chapter|test)\s+(?:\d+|[IVX]+|\p{Lu}|one|two|three|four)(?![\p{L}\d])|[IVX]{1,4}[.)] |[一二三四五六七八]、|第.部分)/iu;

export const isPartTitle = (text: string) => PART.test(text);

/** Whether a question's own words ask for this kind of answer. */
export const asksFor = (kind: 'matching' | 'ordering', text: string) =>
  text.split(/\s+/, 16).some((word) => kindNamed(word.slice(0, 40)) === kind) ||
  (kind === 'ordering'
    ? /arrange|chronolog|расположи|sắp xếp|urut/i
    : /relie|\bune\b.*\bcon\b|verbinde|соотнес|połącz/i
  ).test(text.slice(0, 200));
