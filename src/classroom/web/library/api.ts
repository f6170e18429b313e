import { oversized, valueOrRefuse } from '../../../core/document.ts';
import { Refusal } from '../../../core/refusal.ts';
import { posting } from '../../../platform/http/client.ts';
import type { ImportOutcome, SetSummary, StoredSet } from '../../../questions/findings.ts';
import { SET_FILE } from '../../../questions/limits.ts';
import { PUPIL_API } from '../../protocol.ts';
import { ARCADE, hostJson, hostUrl } from '../host/api.ts';

export const listSets = () => hostJson<SetSummary[]>('sets');

export const fetchSet = (id: string) => hostJson<StoredSet>(`sets/${id}`);

export const deleteSet = (id: string) => hostJson(`sets/${id}`, { method: 'DELETE' });

/** With no id, as a new set. */
export const saveSet = (id: string | undefined, set: StoredSet): Promise<SetSummary> =>
  id ? hostJson(`sets/${id}`, { ...posting(set), method: 'PUT' }) : hostJson('sets', posting(set));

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
  return hostJson(`sets/import?${new URLSearchParams({ name, separator })}`, sending(bytes));
}

export async function uploadPicture(picture: Blob): Promise<string> {
  return (await hostJson<{ id: string }>('pictures', sending(picture))).id;
}
