import { Refusal } from '../core/refusal.ts';

/** For code that a page fetches only when it is needed, by which time its server may be out of reach. */
export function onDemand<Part>(loading: Promise<Part>, name = 'Part of the arcade'): Promise<Part> {
  return loading.catch(() => {
    throw new Refusal(`${name} could not be loaded: check the connection and reload the page.`);
  });
}
