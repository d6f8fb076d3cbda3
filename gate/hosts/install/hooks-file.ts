// The hosts whose hooks are JSON: `hooks.EVENT` lists handlers, or groups that each list handlers under `hooks`.
import { isDeepStrictEqual } from "node:util";
import { type Fields, fieldsOf, isFields, listOf } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import type { Installer } from "./installer.ts";
import {
  type Extra,
  type JsonPath,
  lineOfExtra,
  parseJsonText,
  withAdded,
  withRemoved,
  withReplaced,
} from "./json-text.ts";
import { hookArgs, type Launch, launchIn, withoutVariables, wordsOf } from "./launch.ts";

export interface HooksFile extends Pick<Installer, "name" | "title" | "file" | "nextStep" | "checks" | "companions"> {
  /** The events that come before a call. */
  readonly gating: readonly string[];
  /** The prompt and outcome events. */
  readonly passive: readonly string[];
  readonly grouped: boolean;
  /** Keys that the host requires beside `hooks`. */
  readonly required?: Fields;
  /** With one of these in the file, the host loads none of it. */
  readonly chokesOn?: readonly Extra[];
  /** The file is there for the gate alone. */
  readonly ownsFile?: boolean;
  /** No project can set a variable for this host's hooks. */
  readonly keepsVariables?: boolean;
  handler(words: readonly string[], how: { event: string; blocks: boolean; timeoutS: number }): Fields;
  timeoutSOf(handler: Fields): number;
}

export interface HookEntry {
  readonly event: string;
  readonly path: JsonPath;
  readonly fields: Fields;
  /** The program and its arguments, in whichever form the handler gives them. */
  readonly words: readonly string[];
  /** Its group is narrowed to some tools. */
  readonly narrowed: boolean;
}

/** An empty file holds no settings. */
export function settingsIn(text: string | undefined, file: string): Fields {
  const settings = text?.trim() ? parseJsonText(text, file) : {};
  if (!isFields(settings)) throw new InputError(`${file}: the settings are not a JSON object.`);
  return settings;
}

export function handlersIn(settings: Fields): HookEntry[] {
  const handler = (event: string, path: JsonPath, fields: Fields, narrowed = false): HookEntry => {
    const program = String(fields.exec ?? fields.command ?? "");
    const words = Array.isArray(fields.args) ? [program, ...fields.args.map(String)] : wordsOf(program);
    return { event, path: ["hooks", event, ...path], fields, words, narrowed };
  };
  return Object.entries(fieldsOf(settings.hooks)).flatMap(([event, entries]) =>
    listOf(entries).flatMap((entry, at) => {
      const { hooks, matcher = "" } = entry;
      if (hooks === undefined) return handler(event, [at], entry);
      const narrowed = !["", "*", ".*"].includes(String(matcher));
      return listOf(hooks).map((one, inner) => handler(event, [at, "hooks", inner], one, narrowed));
    }),
  );
}

export const ownHandlersIn = (settings: Fields): HookEntry[] =>
  handlersIn(settings).filter(({ words }) => launchIn(words));

/** The outermost part of the settings that holds nothing but this handler. */
function ownPart(settings: Fields, path: JsonPath): JsonPath {
  const holder = path.slice(0, -1);
  const held = holder.reduce<unknown>((value, key) => (value as Fields)[key], settings);
  const isGroup = holder.length === 3;
  return holder.length > 0 && (isGroup || Object.keys(held as object).length === 1) ? ownPart(settings, holder) : path;
}

export function hooksInstaller(host: HooksFile): Installer {
  const read = (text: string | undefined) => settingsIn(text, host.file());

  function without(text: string, goes: (handler: HookEntry) => boolean): string {
    const settings = read(text);
    const handler = ownHandlersIn(settings).findLast(goes);
    return handler ? without(withRemoved(text, ownPart(settings, handler.path)), goes) : text;
  }

  function withHandler(text: string, event: string, fields: Fields): string {
    const [own, ...copies] = ownHandlersIn(read(text)).filter((handler) => handler.event === event);
    // In its old place, because Codex remembers trust by position.
    if (own && !own.narrowed && copies.length === 0)
      return isDeepStrictEqual(own.fields, fields) ? text : withReplaced(text, own.path, fields);
    const rest = without(text, (handler) => handler.event === event);
    const entry = host.grouped ? { hooks: [fields] } : fields;
    const { hooks } = read(rest);
    if (hooks === undefined) return withAdded(rest, [], { [event]: [entry] }, "hooks");
    if (!isFields(hooks)) throw new InputError(`${host.file()}: "hooks" is not an object.`);
    if (hooks[event] === undefined) return withAdded(rest, ["hooks"], [entry], event);
    if (!Array.isArray(hooks[event])) throw new InputError(`${host.file()}: "hooks.${event}" is not a list.`);
    return withAdded(rest, ["hooks", event], entry);
  }

  function checkLoadable(text: string): void {
    read(text);
    for (const extra of host.chokesOn ?? []) {
      const line = lineOfExtra(text, extra);
      if (line === undefined) continue;
      throw new InputError(
        `${host.file()}:${line}: ${host.title} ignores the whole file while it holds a ${extra}, so no hook in it runs. Take that out.`,
      );
    }
  }

  const { name, title, file, nextStep, checks, companions } = host;
  return {
    name,
    title,
    file,
    nextStep,
    checks,
    companions,
    withGate(given, launch: Launch) {
      let text = given?.trim() ? given : "{}\n";
      checkLoadable(text);
      for (const [key, value] of Object.entries(host.required ?? {}))
        if (!(key in read(text))) text = withAdded(text, [], value, key);
      const node = host.keepsVariables ? [launch.node] : withoutVariables(launch.node);
      for (const event of [...host.gating, ...host.passive]) {
        const gates = host.gating.includes(event);
        const how = { event, blocks: gates && launch.blocks, timeoutS: launch.timeoutS };
        text = withHandler(text, event, host.handler([...node, ...hookArgs(launch, name, gates)], how));
      }
      return text;
    },
    withoutGate(text) {
      const rest = text && without(text, () => true);
      return host.ownsFile && isDeepStrictEqual(read(rest), host.required) ? undefined : rest;
    },
    installedIn(text) {
      const own = ownHandlersIn(read(text));
      const handler = own.find(({ event }) => host.gating.includes(event)) ?? own[0];
      const launch = handler && launchIn(handler.words);
      return launch && { ...launch, timeoutS: host.timeoutSOf(handler.fields) };
    },
  };
}
