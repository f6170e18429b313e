import { oversized, valueOrRefuse } from '../../../core/document.ts';
import { Refusal } from '../../../core/refusal.ts';
import { posting } from '../../../games/summit/links.ts';
import { PUPIL_API } from '../../../games/summit/protocol.ts';
import type { ImportOutcome, SetSummary, StoredSet } from '../../../questions/findings.ts';
import { SET_FILE } from '../../../questions/limits.ts';
import { ARCADE, hostFetch, hostUrl } from '../host-api.ts';

export const listSets = async (): Promise<SetSummary[]> => (await hostFetch('sets')).json();

export const fetchSet = async (id: string): Promise<StoredSet> => (await hostFetch(`sets/${id}`)).json();

export const deleteSet = (id: string) => hostFetch(`sets/${id}`, { method: 'DELETE' });

/** With no id, as a new set. */
export async function saveSet(id: string | undefined, set: StoredSet): Promise<SetSummary> {
  const sent = id
    ? hostFetch(`sets/${id}`, { ...posting(set), method: 'PUT' })
    : hostFetch('sets', posting(set));
  return (await sent).json();
}

export const exportUrl = (id: string, extension: 'json' | 'csv') =>
  hostUrl(`sets/${id}/export.${extension}`).href;

export const pictureUrl = (id: string) => new URL(`${PUPIL_API}/pictures/${id}`, ARCADE).href;

const sending = (body: BodyInit): RequestInit => ({
  method: 'POST',
  headers: { 'Content-Type': 'application/octet-stream' },
  body,
});

export async function importFile(file: File, separator = ''): Promise<ImportOutcome> {
  const { name, size } = file;
  if (size > SET_FILE.maxBytes) valueOrRefuse(oversized(SET_FILE), name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(`Cannot read ${name}: it is a folder, or has been moved.`);
  });
  return (await hostFetch(`sets/import?${new URLSearchParams({ name, separator })}`, sending(bytes))).json();
}

export async function uploadPicture(picture: Blob): Promise<string> {
  return (await (await hostFetch('pictures', sending(picture))).json()).id;
}
