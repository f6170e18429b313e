// Our own sets, and Open Trivia DB's.
import { decodeHTMLStrict } from 'entities';
import * as z from 'zod/mini';
import { listOf, type Parsed, parseDocument, parseShape } from '../../core/document.ts';
import { QUIZ_LIMITS, SET_FILE } from '../limits.ts';
import { DRAFT_SHAPE } from '../set-file.ts';
import type { Contents } from './contract.ts';
import {
  type Attempt,
  choiceOf,
  type Harvest,
  keepPicture,
  lackedKind,
  take,
  Unreadable,
} from './harvest.ts';

/** GIFT may begin with a brace or a bracket too, but never like this. */
export const isJson = (text: string) =>
  /^\s*(\/\/.*\n\s*)?(\{\s*(["}]|$)|\[(\s*([{["\]]|$)|[\d,\s]*\]\s*$))/.test(text);

const SET_FILE_SHAPE = z.object({
  title: z.optional(z.string()),
  questions: z.array(z.unknown()),
  pictures: z._default(z.record(z.string(), z.string()), {}),
});

const TRIVIA_SHAPE = z.object({
  type: z.optional(z.string()),
  question: z.string(),
  correct_answer: z.string(),
  incorrect_answers: listOf(z.string(), QUIZ_LIMITS.options ** 2),
});

const orReason = <Value>(parsed: Parsed<Value>, use: (value: Value) => Attempt): Attempt =>
  parsed.ok ? use(parsed.value) : `it ${parsed.reason}`;

function readSetFile(text: string, harvest: Harvest): Contents {
  const file = parseDocument(text, SET_FILE, SET_FILE_SHAPE);
  if (!file.ok) throw new Unreadable(file.reason);
  const { title, questions } = file.value;
  const pictures = new Map(
    Object.entries(file.value.pictures).map(([id, data]) => [id, Buffer.from(data, 'base64')]),
  );
  for (const [index, item] of questions.entries()) {
    const attempt = orReason(parseShape(item, DRAFT_SHAPE), (draft) => ({
      ...draft,
      picture: draft.picture && keepPicture(harvest, index + 1, pictures.get(draft.picture), draft.picture),
    }));
    take(harvest, index + 1, attempt);
  }
  return { format: 'gauntlet', title };
}

function triviaQuestion({ type = 'multiple', question, ...answers }: z.infer<typeof TRIVIA_SHAPE>): Attempt {
  if (!/^(multiple|boolean|)$/i.test(type.trim())) return lackedKind(type);
  if (/^\S+%20\S+$/.test(question))
    return 'it is URL-encoded, so download it again with the default encoding';
  const options = [answers.correct_answer, ...answers.incorrect_answers].map((text) =>
    decodeHTMLStrict(text),
  );
  return { ...choiceOf(options, options.slice(0, 1)), text: decodeHTMLStrict(question) };
}

export function readJson(text: string, harvest: Harvest): Contents {
  let data: { format?: unknown; results?: unknown };
  try {
    data = JSON.parse(text);
  } catch {
    throw new Unreadable('is cut off or is not valid JSON');
  }
  if (typeof data.format === 'string' && data.format.startsWith('gauntlet-'))
    return readSetFile(text, harvest);
  const items = Array.isArray(data) ? data : data.results;
  if (!Array.isArray(items) || (items.length > 0 && !items.some((item) => item?.incorrect_answers)))
    throw new Unreadable('is JSON, but neither a Gauntlet set nor from Open Trivia DB');
  for (const [index, item] of items.entries())
    take(harvest, index + 1, orReason(parseShape(item, TRIVIA_SHAPE), triviaQuestion));
  return { format: 'opentdb' };
}
