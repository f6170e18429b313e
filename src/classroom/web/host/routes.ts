const PAGES = ['game', 'report', 'class', 'cards', 'worksheet'] as const;

export type PageName = (typeof PAGES)[number];

export const HOME = '#/';

export const routeTo = (page: PageName, id: string): string => `#/${page}/${id}`;

/** Anything else is the home page. */
export function parseRoute(hash: string): { page: PageName; id: string } | undefined {
  const [, name, id] = /^#\/(\w+)\/([\w-][\w.-]*)$/.exec(hash) ?? [];
  const page = PAGES.find((each) => each === name);
  return page && id ? { page, id } : undefined;
}
