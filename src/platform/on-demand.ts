import { Refusal } from '../core/refusal.ts';
import * as say from '../messages/compiled/loading.ts';

/** For code that a page fetches only when it is needed, by which time its server may be out of reach. */
export function onDemand<Part>(loading: Promise<Part>, name = say.part): Promise<Part> {
  return loading.catch(() => {
    throw new Refusal(say.failed({ name }));
  });
}
