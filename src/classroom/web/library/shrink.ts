import { Refusal } from '../../../core/refusal.ts';
import * as say from '../../../messages/compiled/editor.ts';
import { bake } from '../../../platform/browser/pen.ts';
import { QUIZ_LIMITS } from '../../../questions/limits.ts';

const SMALL_BYTES = 150_000;
const LONGEST_SIDE = 1024;

/** A camera's photo, made light enough for a class of phones. A GIF keeps its motion if it can. */
export async function shrunk(file: File): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal(say.notAPicture({ name: file.name }));
  });
  if (file.size <= (file.type === 'image/gif' ? QUIZ_LIMITS.pictureBytes : SMALL_BYTES)) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = bake(width, height, ({ rect, context }) => {
    // JPEG would turn what is transparent black.
    rect('#fff', 0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
  });
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), 'image/jpeg', 0.82));
}
