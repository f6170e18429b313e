// JSON: our own sets, Open Trivia DB's, and anyone else's.
import { decodeHTMLStrict } from 'entities';
import JSON5 from 'json5';
import * as z from 'zod/mini';
import { listOf, type Parsed, parseDocument, parseShape } from '../../core/document.ts';
import * as say from '../../messages/compiled/codes/readers.ts';
import { QUIZ_LIMITS, SET_FILE } from '../limits.ts';
import { DRAFT_SHAPE } from '../set-file.ts';
import type { Contents, TextReader } from './contract.ts';
import {
  type Attempt,
  choiceOf,
  type Harvest,
  keepPicture,
  lackedKind,
  take,
  Unreadable,
} from './harvest.ts';
import { readLooseJson } from './loose-json.ts';

/** GIFT may begin with a brace or a bracket too, but never like this. */
const isJson = (text: string) =>
  /^\s*(\/\/.*\n\s*)?(\{\s*(["}]|$)|\[(\s*([{["\]]|$)|[\d,\s]*\]\s*$))/.test(text);

/** As in a chatbot's reply or a script: a list or an object that opens a line, with a named field in it. */
const EMBEDDED =
  /^(?:(?:export )?(?:const |let |var |default )?(?:\w{1,40} ?= ?)?)(?=(?:\[\s{0,40})?\{\s{0,40}(?:"[^"\n]{1,40}"|'[^'\n]{1,40}'|[a-z]\w{0,40}) ?: ?["'[{\d])/m;
const CHATTER_LENGTH = 1000;

/** A question that only shows some JSON has options after it. */
function embeddedIn(text: string): string | undefined {
  const found = EMBEDDED.exec(text.slice(0, CHATTER_LENGTH));
  if (!found || /^\W{0,3}(1|Q\w*)[.:)]/m.test(text.slice(0, found.index))) return undefined;
  const [source = ''] = text.slice(found.index + found[0].length).split(/^```/m, 1);
  const end = source.lastIndexOf(source.startsWith('[') ? ']' : '}') + 1;
  const isCutOff = /["{[]/.test(source.slice(end));
  return /\n\W{0,3}[aA][.)] /.test(source)
    ? undefined
    : '\n'.repeat(text.slice(0, found.index).split('\n').length - 1) +
        source.slice(0, isCutOff ? undefined : end);
}

/** JSON5 forgives comments, bare names and trailing commas, but is far slower. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const source = embeddedIn(text) ?? text;
    const isOneALine = /^\{.*\}\n\{/.test(source.trim());
    try {
      return JSON5.parse(isOneALine ? `[${source.replace(/\}\n(?=\{)/g, '},\n')}]` : source);
    } catch (error) {
      const { lineNumber: line = 1 } = error as { lineNumber?: number };
      throw new Unreadable(({ name }) => say.brokenJson({ name, line }));
    }
  }
}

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

type Trivia = z.infer<typeof TRIVIA_SHAPE>;

/** Every encoding but the default leaves no space in a question. */
function decoderOf({ type, question, correct_answer }: Trivia): (text: string) => string {
  const isBase64 = (text: string) => text.length % 4 === 0 && /^[a-z\d+/]+={0,2}$/i.test(text);
  if (/\s/.test(question)) return decodeHTMLStrict;
  if (type !== 'multiple' && [question, correct_answer].every(isBase64))
    return (text) => Buffer.from(text, 'base64').toString();
  if (!/%[\dA-F]{2}|[a-z]{2}\+[a-z]/i.test(question)) return decodeHTMLStrict;
  return (text) => new URLSearchParams(`text=${text.replaceAll('&', '%26')}`).get('text') ?? '';
}

function triviaQuestion(item: Trivia): Attempt {
  const decode = decoderOf(item);
  const type = decode(item.type ?? '').trim();
  if (!/^(multiple|boolean|)$/i.test(type)) return lackedKind(type);
  const options = [item.correct_answer, ...item.incorrect_answers].map((text) => decode(text));
  return { ...choiceOf(options, options.slice(0, 1)), text: decode(item.question) };
}

export const JSON_READER: TextReader = {
  claim: (text) => (isJson(text) || embeddedIn(text) !== undefined ? 'sure' : undefined),
  read(text, harvest, settings) {
    const data = parsed(text) as { format?: unknown; results?: unknown; title?: unknown } | null;
    if (typeof data?.format === 'string' && data.format.startsWith('gauntlet-'))
      return readSetFile(text, harvest);
    const items = Array.isArray(data) ? data : data?.results;
    if (Array.isArray(items) && (items.length === 0 || items.some((item) => item?.incorrect_answers))) {
      for (const [index, item] of items.entries())
        take(harvest, index + 1, orReason(parseShape(item, TRIVIA_SHAPE), triviaQuestion));
      return { format: 'opentdb' };
    }
    if (!readLooseJson(data, harvest, settings)) throw new Unreadable(say.otherJson);
    return { format: 'json', title: typeof data?.title === 'string' ? data.title : undefined };
  },
};
