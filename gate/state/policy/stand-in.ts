// While a policy is broken, what it would not deny is an ask. A mistake in one place must lower no deny in another.
import { attempt } from "../../core/attempt.ts";
import { type Fields, fieldsOf, listOf } from "../../core/fields.ts";
import type { Policy } from "../../core/policy.ts";
import { merged } from "./merge.ts";
import { MAX_EXTENDED_FILES, MAX_POLICY_CHARS, named, type PolicyFiles, pathOf, statedIn } from "./parse.ts";
import { unquoted } from "./patterns.ts";
import { saysShadow } from "./says-shadow.ts";
import { POLICY_SCHEMA } from "./schema.ts";
import { parseYaml } from "./yaml.ts";

/** All that is sound in the files that it extends, and of its own keys the rules and what may be stored where. */
export function standInFor(text: string, { path: own, tilde, read }: PolicyFiles): Policy {
  const names = new Map<string, string>();
  function behind(source: string, holder: string): Fields {
    let shared: Fields = {};
    for (const given of extendedIn(source)) {
      const path = pathOf(given, holder, tilde);
      if (!path || path === own || names.has(path) || names.size === MAX_EXTENDED_FILES) continue;
      const found = attempt(() => read(path));
      if (found === undefined) continue;
      const stated = named(soundIn(found), path, names);
      shared = merged(shared, merged(behind(found, path), stated));
    }
    return shared;
  }
  const { rules, audit, ledger, include_task_context } = soundIn(text);
  const mode = saysShadow(text) ? "shadow" : "enforce";
  return POLICY_SCHEMA.parse(merged(behind(text, own), { mode, rules, audit, ledger, include_task_context }));
}

/** The keys and the rules that hold no mistake. An allow rule becomes an ask, and so still makes its exception. */
function soundIn(text: string): Fields {
  const data = fieldsOf(text.length <= MAX_POLICY_CHARS && attempt(() => parseYaml(text, "").data));
  const keys = Object.entries(data)
    .filter(([key]) => key !== "extends" && key !== "rules")
    .map(([key, value]) => statedIn({ [key]: value }, POLICY_SCHEMA.safeParse({ [key]: value }).data));
  const rules = listOf(data.rules)
    .flatMap((rule) => POLICY_SCHEMA.safeParse({ rules: [rule] }).data?.rules ?? [])
    .map((rule) => (rule.action === "allow" ? { ...rule, action: "ask" } : rule));
  return Object.assign({}, ...keys, { rules });
}

/** What `extends` may name, in a text that need not be YAML. A wrong guess finds no policy. */
function extendedIn(text: string): string[] {
  const values = text
    .slice(0, MAX_POLICY_CHARS)
    .replaceAll("\0", "")
    .matchAll(/^[^#\r\n]*?extends?["' ]*[:=](.*(?:[\r\n](?!\w+:).*)*)/gim);
  return [...values]
    .flatMap(([, value = ""]) => value.replace(/\s#.*/g, "").split(/[\r\n,[\]{}"']/))
    .map((item) => unquoted(item.replace(/^\s*-?/, "").trim()))
    .filter(Boolean)
    .slice(0, 2 * MAX_EXTENDED_FILES);
}
