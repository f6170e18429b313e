import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { type DocumentKind, oversized, valueOrRefuse } from '../../core/document.ts';
import { Refusal } from '../../core/refusal.ts';

export async function readText(file: File, kind: DocumentKind): Promise<string> {
  if (file.size > kind.maxBytes) valueOrRefuse(oversized(kind), file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(`Cannot read ${file.name}: it is a folder, or has been moved.`);
  });
  return legacyHookDecode(new Uint8Array(bytes));
}
