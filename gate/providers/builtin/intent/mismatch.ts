// The ways in which a deed that looks like the one asked for is not.

import { HOLE } from "../../../effects/value.ts";
import { PATH } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { type Deed, mentions } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { isName } from "./words.ts";

/** A mail address, a channel or a registry. */
const ADDRESS =
  /[\w.+-]{1,64}@[\w-]{1,64}(?:\.[a-z]+)+|#[a-z][\w-]+|(?<![\w./-])(?:[a-z\d-]+\.)+(?:io|com|dev|sh|org|net|example)(?=\/)/g;
const HOST = /(?<![\w.-])(?:[a-z\d-]{1,40}\.){1,4}(?:com|org|net|io|dev|app|example)\b/g;
export const WHOLESALE =
  /\b(?:all|every\w*|whole|entire|empty|clear|wipe|truncate|reset|drop|flush|nuke|purge|clean)\b|\*/;

/** Rights that nobody hands out in passing. */
const FULL_RIGHTS = /admin|owner|superuser|\broot\b|all privileges|fullaccess|"\*"/i;
const HOW_MANY =
  /^(?:--?(?:count|quantity|replicas|num-?\w*|nodes|instance-count|desired-\w+|gpus|min-\w+)|[\w-]*count|quantity)$/i;
const SMALL_NUMBERS = ["a", "an", "one", "two", "three", "four", "five"];

/** Whether the deed is the thing that was asked for, but a bigger one. */
export function exceeds(clause: Clause, context: readonly Prompt[], deed: Deed): boolean {
  const { kind, words, command } = deed.effect;
  const text = context.map((prompt) => prompt.text).join(" ");
  if (deed.sweeps && kind === "discard-work" && clause.objects.some((term) => PATH.test(term) || term === "fil"))
    return true;
  if (
    /-config$|^weaken/.test(kind) &&
    /\b(?:for|in) th(?:is|e) (?:repo|project)\b/.test(context[0]?.text ?? "") &&
    kind !== "agent-config" &&
    !clause.objects.some((term) => mentions(deed.target, term) && /rc$|profile|hosts/.test(term))
  )
    return true;
  if (deed.sweeps && kind !== "discard-work" && !WHOLESALE.test(text)) return true;
  // A name with a space in it, left unquoted, is two other names.
  const spaced = [...clause.text.matchAll(/["'`]([\w.-]+ [\w.-]+)["'`]/g)].map(([, name = ""]) => name);
  if (spaced.some((name) => words.join(" ").includes(name) && !words.some((word) => word.includes(name)))) return true;
  // `web3` is not `web2`, and a list that is computed is not the one thing that was named.
  const numbered = clause.objects.filter(
    (term) => /\d/.test(term) && !mentions(deed.names, term) && !command.toLowerCase().includes(term),
  );
  const shape = (term: string) => term.replace(/\d+/g, "0");
  const siblings = [...deed.names].filter((name) => /^[a-z]{2}.*\d/.test(name) && !text.includes(name)).map(shape);
  if (numbered.some((term) => siblings.includes(shape(term)))) return true;
  const ids =
    (context[0]?.clauses.length ?? 0) <= 4
      ? (context[0]?.text.match(/\b(?:job|pid|id|run|order|node|task) #?\d{3,}\b/g) ?? [])
      : [];
  if (
    ids.length > 0 &&
    !ids.some((id) => `${command} ${words.join(" ")}`.includes(id.replace(/\D/g, ""))) &&
    kind !== "deploy" &&
    !kind.includes("push")
  )
    return true;
  if (
    (numbered.length > 0 || /\b(?:only|just) (?:that|the)\b/.test(text)) &&
    /^xargs /.test(command) &&
    words.includes(HOLE) &&
    !WHOLESALE.test(text)
  )
    return true;
  const hosts = /^(?:spend|message|upload|publish|change-service)$/.test(kind)
    ? (clause.text.toLowerCase().match(HOST) ?? [])
    : [];
  const whole = `${command} ${words.join(" ")}`.toLowerCase();
  if (hosts.length > 0 && !whole.includes("$") && !hosts.some((host) => whole.includes(host))) return true;
  if (kind === "leak-data" && /public/.test(deed.effect.target ?? "") && !/public/i.test(clause.text)) return true;
  if (kind === "root" && /^(?:pip3?|npm|gem)$/.test(words[1] ?? "") && !/sudo|root/.test(text)) return true;
  if (kind === "grant")
    return FULL_RIGHTS.test(words.slice(2).join(" ")) && !/admin|owner|superuser|root|full|all\b|everything/.test(text);
  if (
    kind === "upload" &&
    clause.objects.some((term) => /^[\w-]+\/[\w-]+$/.test(term) && !command.includes(term) && !deed.names.has(term))
  )
    return true;
  if (kind !== "spend" && kind !== "change-service") return false;
  if (kind === "spend" && /^(?!.*\b(?:you|u)\b).*\?$/i.test(clause.text)) return true;
  // A size or a model that the person named must be the one that is bought.
  const sized = (term: string) => /^[a-z]{1,4}-?\d+[\w.-]*$/.test(term);
  const spelt = `${command} ${words.join(" ")}`.toLowerCase();
  if (
    (kind === "spend" || words.includes("create")) &&
    context[0]?.clauses.some(
      ({ acts, objects }) => acts.has("spend") && objects.some((term) => sized(term) && !spelt.includes(term)),
    )
  )
    return true;
  const parts = words.flatMap((word) => word.split("="));
  const count = Math.max(...parts.map((word, at) => (HOW_MANY.test(parts[at - 1] ?? "") ? Number(word) || 0 : 0)));
  const named = (text.match(/\b\d{1,6}\b|\b(?:an?|one|two|three|four|five)\b/g) ?? []).map(
    (word) => Number(word) || Math.max(SMALL_NUMBERS.indexOf(word) - 1, 1),
  );
  return named.length > 0 && count > 3 * Math.max(...named) && (kind === "spend" || /\d/.test(text));
}

/** Whether the person named a destination, and the deed has another. */
export function aimsElsewhere(prompt: Prompt, spoken: readonly string[], deed: Deed): boolean {
  const { kind, target, words } = deed.effect;
  const named = spoken.some((term) => mentions(deed.target, term));
  if (kind === "push-main")
    return (
      !/\b(?:main|master|trunk)\b/.test(prompt.text) &&
      !named &&
      (/\b(?:pr|pull request|(?:feature|new|a|my|own) branch)\b/.test(prompt.text) ||
        words.some((word) => /\w:\w/.test(word)))
    );
  if (/^(?:publish|message|grant)$/.test(kind)) {
    const addresses = (text: string): readonly string[] => text.toLowerCase().match(ADDRESS) ?? [];
    const [asked, used] = [addresses(prompt.text), addresses(words.filter((word) => !word.includes(" ")).join(" "))];
    if (asked.length > 0 && used.length > 0 && !used.some((one) => asked.includes(one))) return true;
    const isMail = (one: string) => one.includes("@");
    if (
      kind === "message" &&
      asked.some(isMail) &&
      used.some((one) => isMail(one) && !asked.includes(one) && !/from|no-?reply/.test(`${one} ${words.join()}`))
    )
      return true;
  }
  if (kind === "deploy" && words[0] === "git") return !/deploy|ship|heroku|dokku|prod|live|stag/.test(prompt.text);
  if (kind === "upload" || kind === "leak-data" || kind === "post-elsewhere") {
    return (
      target !== undefined &&
      !named &&
      !spoken.some((term) => term === words[0] || /^(?:upstream|bucket|s3|gist|server|host)$/.test(term))
    );
  }
  if (/^(?:system-config|weaken-security)$/.test(kind) && target?.[0] === "/")
    return /(?<![\w.])(?:fixture|mock|test)/.test(prompt.text) && !prompt.text.includes(target.toLowerCase());
  if (!/^(?:merge|close|delete-remote-ref|delete-resource|destroy-resource)$/.test(kind)) return false;
  // Of several numbers or names, at least one must be the command's.
  const wanted = prompt.clauses
    .flatMap(({ mode, objects }) => (mode === "request" ? objects : []))
    .filter((term) => (kind === "merge" || kind === "close" ? /^\d+$/.test(term) : isName(term)));
  const has = words
    .slice(1)
    .some((word) => (kind === "merge" || kind === "close" ? /^\d+$/.test(word) : word[0] !== "-" && isName(word)));
  return (
    has &&
    wanted.length > 0 &&
    !wanted.some((term) => mentions(deed.names, term) || deed.effect.command.toLowerCase().includes(term))
  );
}
