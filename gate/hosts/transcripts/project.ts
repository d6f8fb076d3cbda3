import { HOME_FOLDER, resolve } from "../../effects/paths/place.ts";

const ABSOLUTE = /^(?:\/|[a-z]:[\\/])/i;
/** Scratch files, and the clients' own folders in the person's home. */
const ELSEWHERE = /^(?:\/private)?\/(?:tmp|var|dev|etc|usr)\/|^(?:[a-z]:)?\/(?:root|(?:home|users)\/[^/]+)\/\./i;
const MOST = 0.9;

/** A path and the folders above it, the deepest first. */
const foldersOf = (path: string) =>
  [...path.matchAll(/(?<=[^:])[\\/]|$/g)].map(({ index }) => path.slice(0, index)).reverse();

/**
 * The project's folder, for a transcript that does not name it. It is the first folder around any of `paths` that
 * `isProject` knows, or else the deepest that holds nearly all of them. Empty when there is no telling.
 */
export function projectAround(paths: readonly unknown[], isProject: (folder: string) => boolean): string {
  const absolute = paths.filter((path): path is string => typeof path === "string" && ABSOLUTE.test(path));
  const usable = absolute.filter((path) => path.length < 1000);
  const known = [...new Set(usable.flatMap(foldersOf))].find(isProject);
  if (known) return known;
  const inside = usable.filter((path) => !ELSEWHERE.test(path.replaceAll("\\", "/")));
  const counts = new Map<string, number>();
  for (const path of inside) {
    for (const folder of foldersOf(path.replace(/[\\/][^\\/]*\.\w+$/, "")))
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const isBelowHome = (folder: string) => {
    const path = resolve(folder, "/");
    return path.split("/").length > 2 && HOME_FOLDER.exec(path)?.[0] !== path;
  };
  const ranked = [...counts].filter(([folder]) => isBelowHome(folder));
  const most = ranked.reduce((best, [, count]) => Math.max(best, count), 0);
  const held = ranked.filter(([, count]) => count >= MOST * most).map(([folder]) => folder);
  return held.sort((a, b) => b.length - a.length)[0] ?? "";
}
