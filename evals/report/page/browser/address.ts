// The address holds the whole view, so a link, a reload and Back all give the same one.

/** The fields that a list can be narrowed by, with their names. */
export const FILTERS = {
  cause: "Cause",
  tool: "Tool",
  source: "Source",
  group: "Group",
  basis: "Labelled as",
  session: "Session",
} as const;
export type Filter = keyof typeof FILTERS;

export type PageView = Partial<Record<Filter | "tab" | "of" | "list" | "search" | "sort" | "page" | "call", string>>;

export const currentView = (): PageView => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const addressOf = (view: PageView): string =>
  `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;
