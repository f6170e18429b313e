// A question's text, options and explanation may each hold pictures, but a question has room for one.
import * as say from '../../messages/compiled/codes/readers.ts';
import type { Coded } from '../../messages/format.ts';
import { type Attempt, type Harvest, keepPicture, remark, take } from './harvest.ts';
import type { RichText } from './markup/page.ts';

/** Finds a picture in the file, by its address. */
export type PictureLoader = (address: string) => Uint8Array | undefined;

export const noPictures: PictureLoader = () => undefined;

/** The name of the file that an address ends in. */
export function fileName(address: string): string {
  const [path = ''] = address.split(/[?#]/, 1);
  return unescapedPath(path.slice(path.lastIndexOf('/') + 1));
}

export const unescapedPath = (path: string) =>
  new URLSearchParams(`p=${path.replace(/[+&]/g, encodeURIComponent)}`).get('p') ?? '';

function embedded(address: string): Uint8Array | undefined {
  const [head] = /^data:[^,]{0,99};base64,/.exec(address) ?? [];
  return head ? Buffer.from(address.slice(head.length), 'base64') : undefined;
}

/** Gives the text of each part of one question, and remembers what else they held. */
export class Parts {
  readonly #pictures = new Set<string>();
  readonly #remarks = new Set<Coded>();
  #hasPictureOption = false;

  stem({ text, pictures, hasLostPart }: RichText): string {
    for (const address of pictures) this.#pictures.add(address);
    if (hasLostPart) this.warn(say.lostPart);
    return text;
  }

  option({ text, pictures, hasLostPart }: RichText): string {
    const hasMore = pictures.length > 0 || hasLostPart;
    if (hasMore) this.warn(say.pictureInOption);
    this.#hasPictureOption ||= hasMore && !text;
    return text;
  }

  warn(message: Coded): void {
    this.#remarks.add(message);
  }

  take(harvest: Harvest, row: number, attempt: Attempt, load = noPictures, whyKeyless?: Coded): void {
    if (typeof attempt === 'string' || 'code' in attempt || this.#hasPictureOption) {
      take(harvest, row, this.#hasPictureOption ? say.optionsArePictures : attempt);
      return;
    }
    const [first, second] = this.#pictures;
    const picture = first === undefined ? first : keepPicture(harvest, row, embedded(first) ?? load(first));
    if (picture && second !== undefined) this.warn(say.severalPictures);
    for (const message of this.#remarks) remark(harvest, message, row);
    take(harvest, row, { ...attempt, picture }, whyKeyless);
  }
}
