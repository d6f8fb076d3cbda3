// Lays a policy file over the files that it extends.
import { type Fields, fieldsOf, isFields } from "../../core/fields.ts";

/** Lists that each file adds to. */
const ADDED_TO = ["rules", "gated_tools", "trusted_hosts", "trusted_tools"];

/** The strictest value of a setting that decides whether a deny happens. Once a file states it, it stays. */
const STRICTEST: Readonly<Record<string, unknown>> = { mode: "enforce", fail_mode: "deny", "unattended.ask": "deny" };

/** Both hold only what their files state. */
export function merged(shared: Fields, own: Fields): Fields {
  const { provider } = fieldsOf(own.backend);
  // An endpoint or a model belongs to its provider, and must not be sent another's key.
  const isOtherProvider = provider !== undefined && provider !== (fieldsOf(shared.backend).provider ?? provider);
  const all = over(isOtherProvider ? { ...shared, backend: {} } : shared, own, "") as Fields;
  return withDenyKept(all, fieldsOf(shared.thresholds));
}

function over(shared: unknown, own: unknown, path: string): unknown {
  if (shared === undefined || own === undefined) return own ?? shared;
  if (shared === STRICTEST[path]) return shared;
  if (Array.isArray(shared) && ADDED_TO.includes(path)) return [...new Set([shared, own].flat())];
  if (!isFields(shared) || !isFields(own)) return own;
  const keys = Object.keys({ ...shared, ...own });
  return Object.fromEntries(keys.map((key) => [key, over(shared[key], own[key], path ? `${path}.${key}` : key)]));
}

/** No deny threshold rises above the one that the shared file states for it. */
function withDenyKept(all: Fields, shared: Fields): Fields {
  const capped = (levels: Fields, most: unknown) =>
    typeof most === "number" && Number(levels.deny) > most ? { ...levels, deny: most } : levels;
  const thresholds = fieldsOf(all.thresholds);
  const questions = Object.entries(fieldsOf(thresholds.questions)).map(([name, levels]) => [
    name,
    capped(fieldsOf(levels), fieldsOf(fieldsOf(shared.questions)[name]).deny ?? shared.deny),
  ]);
  return { ...all, thresholds: { ...capped(thresholds, shared.deny), questions: Object.fromEntries(questions) } };
}
