import { type Request, type Response, Router } from 'express';
import * as z from 'zod/mini';
import { listOf, parseShape, valueOrRefuse, wholeIn } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/sets.ts';
import { holderOf } from '../../platform/http/host-key.ts';
import { HttpRefusal, jsonBody, rawBody, sendLargeJson } from '../../platform/http/middleware.ts';
import { LIMITS } from '../../platform/limits.ts';
import { bytesInSlices, mapInSlices } from '../../platform/slices.ts';
import { ROLES } from '../../questions/columns.ts';
import {
  type ImportOutcome,
  type Preview,
  type QuizFile,
  SettingNeeded,
  whyEmpty,
} from '../../questions/findings.ts';
import { readApart } from '../../questions/import/apart.ts';
import { megabytes, QUIZ_LIMITS } from '../../questions/limits.ts';
import { pictureType } from '../../questions/pictures.ts';
import type { Question, QuestionSet } from '../../questions/question.ts';
import { csvLines } from '../../questions/safe-csv.ts';
import { setRows } from '../../questions/set-csv.ts';
import { DRAFT_SHAPE, setFileParts } from '../../questions/set-file.ts';
import { faultIn, tidyQuestion, tidyText } from '../../questions/validity.ts';
import { type Library, noSuchSet } from './library.ts';
import { bodyAs } from './schemas.ts';

/** The next must still fit PostgreSQL's integer. */
const LAST_REVISION = 0x7fff_fffe;

const SET_SHAPE = z.object({
  title: z.string().check(z.maxLength(QUIZ_LIMITS.titleLength)),
  questions: listOf(z.unknown(), QUIZ_LIMITS.questions),
  revision: z.optional(wholeIn(1, LAST_REVISION)),
});

/** Far more than a question may hold. Tidying megabytes, only to refuse them, would stall the server. */
const MOST_TIDIED = 100_000;

function questionIn(sent: unknown, index: number): Question {
  const draft = valueOrRefuse(parseShape(sent, DRAFT_SHAPE, ['questions', String(index)]), 'The set');
  const { text, explanation = '', prompts = [], options, correct } = draft;
  const isHuge = [text, explanation, ...prompts, ...options, ...correct].join('').length > MOST_TIDIED;
  const question = isHuge ? (draft as Question) : tidyQuestion(draft);
  const fault = faultIn(question);
  if (fault) throw new Refusal(say.badQuestion({ number: index + 1, fault }));
  return question;
}

async function setIn({ body }: Request): Promise<QuestionSet & { revision: number }> {
  const sent = valueOrRefuse(parseShape(body, SET_SHAPE), 'The set');
  const title = tidyText(sent.title);
  if (!title) throw new Refusal(say.needsTitle);
  if (sent.questions.length === 0) throw new Refusal(say.needsQuestion);
  return { title, questions: await mapInSlices(sent.questions, questionIn), revision: sent.revision ?? 0 };
}

const upload = (noun: string, maxBytes: number) =>
  rawBody(maxBytes, `The ${noun} is larger than ${megabytes(maxBytes)}.`);

const textIn = (query: unknown) => (typeof query === 'string' && query ? query : undefined);

const COLUMNS_SHAPE = z.optional(z.array(z.enum(ROLES)));

/** Each `reading.NAME` in the query settles the doubt of that name. */
function fileIn({ query, body }: Request): QuizFile {
  const readings = Object.entries(query).flatMap(([name, id]) =>
    name.startsWith('reading.') ? [[name.slice('reading.'.length), String(id)]] : [],
  );
  return {
    name: textIn(query.name) ?? 'The file',
    bytes: body,
    separator: textIn(query.separator),
    encoding: textIn(query.encoding),
    columns: valueOrRefuse(
      parseShape(textIn(query.columns)?.split(','), COLUMNS_SHAPE, ['columns']),
      'The request',
    ),
    readings: Object.fromEntries(readings),
  };
}

/** For teachers alone, each with their own library. `read` turns a file into questions. */
export function libraryRoutes(libraryOf: (teacher: string) => Library, read = readApart): Router {
  const own = (response: Response) => libraryOf(holderOf(response));

  async function required(response: Response, id: string) {
    const set = await own(response).get(id);
    if (!set) throw noSuchSet();
    return set;
  }

  /** A file that cannot be used is a finding like any other, and no fault of the request. */
  async function importFile(library: Library, file: QuizFile): Promise<ImportOutcome> {
    try {
      const { title, questions, pictures, format, skipped, warnings } = await read(file);
      const findings = { format, skipped, warnings };
      if (questions.length === 0) return { refusal: whyEmpty(file.name, findings), findings };
      return { set: await library.add({ title, questions }, pictures), findings };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const need = error instanceof SettingNeeded ? error.need : undefined;
      return { refusal: error.message, ...(need?.setting === 'separator' && { separatorGuess: need.guess }) };
    }
  }

  async function preview(file: QuizFile): Promise<Preview> {
    try {
      const { format, title, details, pictures } = await read(file);
      const encoded = await mapInSlices(pictures, ([id, bytes]) => [
        id,
        Buffer.from(bytes).toString('base64'),
      ]);
      return { format, title, ...details, pictures: Object.fromEntries(encoded) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return {
        refusal: error.coded ?? error.message,
        ...(error instanceof SettingNeeded && { need: error.need }),
      };
    }
  }

  const setBody = jsonBody(QUIZ_LIMITS.fileBytes);
  const fileBody = upload('file', QUIZ_LIMITS.fileBytes);
  return Router()
    .use('/sets', (_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/sets', async (_request, response) => {
      response.json(await own(response).list());
    })
    .post('/sets', setBody, async (request, response) => {
      response.json(await own(response).add(await setIn(request)));
    })
    .post('/sets/import', fileBody, async (request, response) => {
      response.json(await importFile(own(response), fileIn(request)));
    })
    .post('/sets/preview', fileBody, async (request, response) => {
      await sendLargeJson(response, await preview(fileIn(request)));
    })
    .get('/sets/:id', async ({ params }, response) => {
      await sendLargeJson(response, await required(response, params.id));
    })
    .put('/sets/:id', setBody, async (request, response) => {
      const { revision, ...set } = await setIn(request);
      response.json(await own(response).replace(String(request.params.id), set, revision));
    })
    .put('/sets/:id/offer', jsonBody(LIMITS.seatRequestBytes), async ({ params, body }, response) => {
      await own(response).offer(
        String(params.id),
        bodyAs(z.object({ isOffered: z.boolean() }), body).isOffered,
      );
      response.json({});
    })
    .delete('/sets/:id', async ({ params }, response) => {
      await own(response).remove(params.id);
      response.json({});
    })
    .get('/sets/:id/export.json', async ({ params }, response) => {
      const set = await required(response, params.id);
      const file = await bytesInSlices(setFileParts(set, await own(response).picturesOf(set)));
      response.attachment(fileName(set, 'json')).send(file);
    })
    .get('/sets/:id/export.csv', async ({ params }, response) => {
      const set = await required(response, params.id);
      response.attachment(fileName(set, 'csv')).send(await bytesInSlices(csvLines(setRows(set))));
    })
    .post('/pictures', upload('picture', QUIZ_LIMITS.pictureBytes), async ({ body }, response) => {
      response.json({ id: await own(response).addPicture(body) });
    });
}

const fileName = ({ title }: QuestionSet, extension: string) =>
  `${title.replace(/[^\p{L}\p{M}\p{N}-]+/gu, ' ').trim() || 'Questions'}.${extension}`;

/** Open to pupils: only one who was shown a picture's id can ask for it. */
export function pictureRoutes(library: Library): Router {
  return Router().get('/pictures/:id', async ({ params }, response) => {
    const bytes = await library.picture(params.id);
    const type = bytes && pictureType(bytes);
    if (!type) throw new HttpRefusal(404, say.noSuchPicture);
    response.type(type).set('Cache-Control', 'private, max-age=86400, immutable').send(bytes);
  });
}
