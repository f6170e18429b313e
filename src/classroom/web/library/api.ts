import { documentHeader } from '../../../core/document.ts';
import { Refusal } from '../../../core/refusal.ts';
import * as faults from '../../../messages/compiled/codes/import.ts';
import * as say from '../../../messages/compiled/preview.ts';
import { parseDrillId } from '../../../questions/drills/drill-id.ts';
import { makeDrill } from '../../../questions/drills/make-drill.ts';
import type { ImportOutcome, Preview, SetSummary, Settings, StoredSet } from '../../../questions/findings.ts';
import { SET_FILE } from '../../../questions/limits.ts';
import type { QuestionSet } from '../../../questions/question.ts';
import { hostJson, hostSend, hostUrl } from '../host/api.ts';

export const listSets = () => hostJson<SetSummary[]>('sets');

/** A drill is made here, so that it is in this page's language. */
export async function fetchSet(id: string): Promise<StoredSet> {
  const drill = parseDrillId(id);
  return drill ? makeDrill(drill) : hostJson<StoredSet>(`sets/${id}`);
}

/** The server makes drills in English alone, so any other page stores its own as a set. */
export const playableId = async (id: string): Promise<string> =>
  parseDrillId(id) && document.documentElement.lang !== 'en'
    ? (await saveSet(undefined, await fetchSet(id))).id
    : id;

export const deleteSet = (id: string) => hostJson(`sets/${id}`, { method: 'DELETE' });

/** With no id, as a new set. */
export const saveSet = (id: string | undefined, set: StoredSet): Promise<SetSummary> =>
  id ? hostSend('PUT', `sets/${id}`, set) : hostSend('POST', 'sets', set);

export const exportUrl = (id: string, extension: 'json' | 'csv') =>
  hostUrl(`sets/${id}/export.${extension}`).href;

export const sending = (body: BodyInit): RequestInit => ({
  method: 'POST',
  headers: { 'Content-Type': 'application/octet-stream' },
  body,
});

export async function previewFile(
  file: File,
  { separator, encoding, columns, readings = {} }: Settings,
): Promise<Preview> {
  const { name, size } = file;
  if (size > SET_FILE.maxBytes)
    throw new Refusal(faults.tooLarge({ name, megabytes: SET_FILE.maxBytes / 1e6 }));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(say.cannotOpen({ name }));
  });
  const query = new URLSearchParams({
    name,
    separator: separator ?? '',
    encoding: encoding ?? '',
    columns: columns?.join() ?? '',
  });
  for (const [doubt, id] of Object.entries(readings)) query.set(`reading.${doubt}`, id);
  return hostJson(`sets/preview?${query}`, sending(bytes));
}

/** As one file of our own, so that the set and its pictures are stored together or not at all. */
export async function importSet(set: QuestionSet, pictures: Record<string, string>): Promise<SetSummary> {
  const file = JSON.stringify({ ...documentHeader(SET_FILE), ...set, pictures });
  const outcome = await hostJson<ImportOutcome>(
    `sets/import?${new URLSearchParams({ name: set.title })}`,
    sending(file),
  );
  if ('refusal' in outcome) throw new Refusal(outcome.refusal);
  return outcome.set;
}

export async function uploadPicture(picture: Blob): Promise<string> {
  return (await hostJson<{ id: string }>('pictures', sending(picture))).id;
}
