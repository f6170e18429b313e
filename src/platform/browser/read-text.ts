import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { type DocumentKind, oversized, valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/files.ts';

export async function readText(file: File, kind: DocumentKind): Promise<string> {
  if (file.size > kind.maxBytes) valueOrRefuse(oversized(kind), file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(say.unreadable({ name: file.name }));
  });
  return legacyHookDecode(new Uint8Array(bytes));
}
