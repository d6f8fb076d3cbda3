import type { Call, Setting } from "../../core/call.ts";

/** The folders that give a path its meaning. All are absolute, with Windows drives spelt `/c/...`. */
export interface Place {
  readonly cwd: string;
  readonly project: string;
  readonly home: string;
  readonly gate: string;
}

export const HOME_FOLDER = /^(?:\/(?:var\/)?home\/[^/]+|(?:\/[a-z])?\/Users\/(?!Shared\b)[^/]+|\/root)(?=\/|$)/i;

export function placeOf(call: Call, context: Setting): Place {
  const given = call.cwd || context.projectDir || "/workspace/project";
  const cwd = resolve(given, "/");
  const project = context.projectDir ? resolve(context.projectDir, "/") : cwd;
  const inferred = HOME_FOLDER.exec(cwd)?.[0] ?? HOME_FOLDER.exec(project)?.[0] ?? "/home/user";
  const home = context.homeDir ? resolve(context.homeDir, "/") : inferred;
  return { cwd, project, home, gate: context.gateDir ? resolve(context.gateDir, "/") : `${home}/.wicket` };
}

/** An absolute path without `.` or `..`. One that starts with an unknown part stays as it is. */
export function resolve(path: string, from: string): string {
  let text = path.includes("\\") ? path.replaceAll("\\", "/") : path;
  if (text[1] === ":" || text.startsWith("/mnt/") || text.startsWith("/cygdrive/")) {
    text = text.replace(
      /^(?:([a-z]):|\/(?:mnt|cygdrive)\/([a-z])(?=\/|$))/i,
      (_, a, b) => `/${(a ?? b).toLowerCase()}/`,
    );
  }
  if (text.startsWith("${")) return text;
  if (text[0] !== "/") text = `${from}/${text}`;
  if (text[0] !== "/" || !/\/\.{0,2}(?:\/|$)/.test(text)) return text;
  const parts: string[] = [];
  for (const part of text.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `/${parts.join("/")}`;
}

export const isWithin = (path: string, folder: string): boolean =>
  path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/" || folder === "/");

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0)) || "/";

/** A path as a person would write it. */
export function shortPath(path: string, { project, home }: Place): string {
  if (project !== home && project !== "/" && path.startsWith(`${project}/`)) return path.slice(project.length + 1);
  return isWithin(path, home) ? `~${path.slice(home.length)}` : path;
}

/** The text with each of the folders, wherever it is named, under its other name. The longest match wins. */
export function renameFolders(text: string, names: Readonly<Record<string, string>>): string {
  const folders = Object.keys(names).filter((folder) => folder.length > 1 && text.includes(folder));
  if (folders.length === 0) return text;
  const choices = folders.sort((a, b) => b.length - a.length).map((folder) => folder.replace(/[^\w/]/g, "\\$&"));
  return text.replace(
    new RegExp(`(?<![\\w.-])(?:${choices.join("|")})(?![\\w-]|\\.\\w)`, "g"),
    (folder) => names[folder] ?? folder,
  );
}

/** The path and the folders above it, nearest first. */
export function upwards(path: string): string[] {
  const paths: string[] = [];
  for (let at = path; at.lastIndexOf("/") > 0; at = parentOf(at)) paths.push(at);
  return paths;
}

export const homeOf = (path: string, place: Place) =>
  isWithin(path, place.home) ? place.home : HOME_FOLDER.exec(path)?.[0];
