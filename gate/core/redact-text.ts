// Apart from the redaction of calls, so that a prompt event need not load the shell parser.
import { withoutMailboxes } from "./redaction/addresses.ts";
import { freeSecrets } from "./redaction/arguments.ts";
import { without } from "./redaction/span.ts";
import type { Task } from "./task.ts";

const withoutSecrets = (text: string, strictly: boolean) => without(text, freeSecrets(text, "name", strictly));

const redact = (text: string, strictly: boolean) => withoutMailboxes(withoutSecrets(text, strictly), strictly);

/** Hides secrets and keeps the meaning: variables, operators, hosts and commit hashes stay. */
export const redactText = (text: string): string => redact(text, false);

/** The four-label rubric's redaction: every digest, whole query strings and whole mail addresses go too. */
export const redactStrictly = (text: string): string => redact(text, true);

/** For prompts that are kept to judge later calls by: a mail address stays, since it may be what was asked for. */
export const redactSecrets = (text: string): string => withoutSecrets(text, false);

/** Tasks made wholly of prompts that have been through `redactSecrets`. */
export const FREE_OF_SECRETS = new WeakSet<Task>();

const hideMailboxes = (text: string) => withoutMailboxes(text, false);

export function redactTask(task: Task, hide = FREE_OF_SECRETS.has(task) ? hideMailboxes : redactText): Task {
  const { goal, standing, recent } = task;
  const rest = { standing: standing.map(hide), recent: recent.map(hide) };
  return goal === undefined ? rest : { goal: hide(goal), ...rest };
}
