import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { Refusal } from '../../core/refusal.ts';
import * as say from '../../messages/compiled/codes/import.ts';
import { type QuizFile, SettingNeeded } from '../findings.ts';
import { quoted } from '../validity.ts';

/** Nothing is guessed: a text is in the encoding that its byte-order mark or the teacher names, or else in UTF-8. */
export function decode({ name, bytes, encoding }: QuizFile): string {
  if (encoding !== undefined && !normalizeEncoding(encoding))
    throw new Refusal(say.unknownEncoding({ encoding: quoted(encoding) }));
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch {
    const sentence = encoding ? say.notInEncoding({ name, encoding }) : say.notUnicode({ name });
    throw new SettingNeeded(sentence, { setting: 'encoding' });
  }
}
