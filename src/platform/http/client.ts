// The one way to call a Gauntlet server, in Node or a browser. Nothing that it answers is trusted.

import * as z from 'zod/mini';
import { FailedCheck, Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import * as say from '../../messages/compiled/codes/server.ts';
import { type Coded, expectCodes } from '../../messages/format.ts';
import { attempt } from '../attempt.ts';

expectCodes(say.TABLE);

/** Asking again later may work. */
export class PassingRefusal extends Refusal {}

/** The server's disk is full, which only its host can mend. */
export class DiskRefusal extends PassingRefusal {}

/** `foreign`: something answered, but not as Gauntlet does. */
export type Failure = 'unreachable' | 'timeout' | 'oversized' | 'foreign';

/** The server itself has said nothing that can be used. */
export class NoAnswer extends PassingRefusal {
  readonly failure: Failure;

  constructor(failure: Failure, reason: Coded | string) {
    super(reason);
    this.failure = failure;
  }
}

export interface Api {
  /** Paths are relative to it. */
  readonly url: URL | string;
  /** For the whole exchange. */
  readonly timeoutMs: number;
  readonly maxBytes: number;
  explain(failure: Failure): Coded | string;
}

const FAILED_CHECK = 422;
const INSUFFICIENT_STORAGE = 507;

const REFUSAL = z.object({
  refusal: z.string().check(z.minLength(1), z.maxLength(1000)),
  code: z._default(z.string(), ''),
  values: z._default(z.record(z.string(), z.any()), {}),
});

export const posting = (body: unknown, headers?: Record<string, string>): RequestInit => ({
  method: 'POST',
  headers: { 'Content-Type': 'application/json', ...headers },
  body: JSON.stringify(body),
});

/** Stops reading at the limit, so that an endless answer cannot fill the memory. */
async function readUpTo({ body }: Response, maxBytes: number): Promise<string | undefined> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes += part.value.length;
    if (bytes > maxBytes) return reader?.cancel().then(() => undefined);
    text += decoder.decode(part.value, { stream: true });
  }
  return text;
}

const asPrintable = (_key: string, value: unknown) => (typeof value === 'string' ? printable(value) : value);

/** The reason in a server's refusal, if the text is one. */
export function readReason(text = ''): Coded | undefined {
  const body = attempt(() => REFUSAL.parse(JSON.parse(text, asPrintable)));
  return body && { code: body.code, values: body.values, text: body.refusal };
}

const noAnswer = (api: Api, failure: Failure) => new NoAnswer(failure, api.explain(failure));

/** Older Safari has neither `AbortSignal.timeout` nor `AbortSignal.any`. */
async function exchange(api: Api, path: string, init?: RequestInit) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, api.timeoutMs);
  init?.signal?.addEventListener('abort', abort, { signal: request.signal });
  if (init?.signal?.aborted) abort();
  try {
    const response = await fetch(new URL(path, api.url), { ...init, signal: request.signal });
    return { response, text: await readUpTo(response, api.maxBytes) };
  } catch {
    throw noAnswer(api, request.signal.aborted ? 'timeout' : 'unreachable');
  } finally {
    clearTimeout(timer);
    abort();
  }
}

/** For a stored document, which its own parser checks. It throws the server's refusal, or a `NoAnswer`. */
export async function requestText(api: Api, path: string, init?: RequestInit): Promise<string> {
  const { response, text } = await exchange(api, path, init);
  const { ok, status, headers } = response;
  if (ok && (headers.get('Content-Type')?.startsWith('application/json') ?? true)) {
    if (text === undefined) throw noAnswer(api, 'oversized');
    return text;
  }
  const reason = readReason(text);
  // A proxy answers so for a server that is down.
  if (!reason) throw noAnswer(api, status >= 500 ? 'unreachable' : 'foreign');
  if (status === INSUFFICIENT_STORAGE) throw new DiskRefusal(reason);
  if (status === 429 || status >= 500) throw new PassingRefusal(reason);
  throw status === FAILED_CHECK ? new FailedCheck(reason) : new Refusal(reason);
}

export async function requestJson<Value>(
  api: Api,
  path: string,
  schema: z.ZodMiniType<Value>,
  init?: RequestInit,
): Promise<Value> {
  const text = await requestText(api, path, init);
  const value = attempt(() => schema.parse(JSON.parse(text)));
  if (value === undefined) throw noAnswer(api, 'foreign');
  return value;
}
