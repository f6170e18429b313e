type Page = 'game' | 'report';

export const HOME = '#/';

export const routeTo = (page: Page, id: string): string => `#/${page}/${id}`;

/** Anything else is the home page. */
export function parseRoute(hash: string): { page: Page; id: string } | undefined {
  const [, page, id] = /^#\/(game|report)\/([\w-]+)$/.exec(hash) ?? [];
  return id ? { page: page as Page, id } : undefined;
}
