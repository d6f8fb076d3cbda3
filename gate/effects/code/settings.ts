// The environment, arguments and settings that code reads without setting them itself.
import type { Scope } from "../tracing/scope.ts";
import { filtered, HOLE, isKnown, secretFrom, type Value } from "../tracing/value.ts";
import { isSecretName } from "../words/secrets.ts";
import { type CodeValue, listOf, OPAQUE, parentOfPath } from "./evaluator/values.ts";

/** A setting or a getter whose name leaves no doubt. */
export const GIVES_SECRET =
  /\.(?:secret_?key\w*|\w{0,30}_(?:private_key|secret)|get_frozen_credentials|client_?secret|get_password|(?:get|read|access)_secret(?:_value|_version)?|credentials\.(?:config|dig|\w*(?:key|secret|password)))$/i;

export function fieldOf(owner: CodeValue | undefined, key: string, scope: Scope, stdin?: Value): CodeValue | undefined {
  const name = owner ? `${owner.name ?? ""}.${key}` : key;
  const script = () => scope.lookup("0")[0] ?? OPAQUE;
  if (/^(?:os\.environ|(?:process|Bun|Deno)\.env|ENV)$/.test(name)) return { ...secretFrom("the environment"), name };
  if (/^(?:os\.environ|(?:process|Bun|Deno)\.env|ENV)\.\w+$/.test(name)) return scope.lookup(key)[0];
  if (/^(?:sys\.argv|process\.argv|ARGV)$/.test(name))
    return listOf([
      ...(name === "ARGV" ? [] : name === "sys.argv" ? [OPAQUE] : [OPAQUE, OPAQUE]),
      ...scope.lookup("@"),
    ]);
  if (/^(?:(?:sys|process)\.stdin|STDIN)$/.test(name) && stdin) return { ...filtered(stdin), name };
  if (name === "fs.promises") return { text: HOLE, name: "fs" };
  if (name === "__file__") return script();
  if (name === "__dirname" || (key === "parent" && owner && isKnown(owner.text)))
    return parentOfPath(owner ?? script());
  if (GIVES_SECRET.test(name)) return { ...secretFrom("the application's settings"), name };
  const store = owner?.secret ?? owner?.partOf;
  if (store === undefined) return undefined;
  // One harmless field of a store of credentials is no credential, but it may hold one further down.
  const holdsSecret =
    isSecretName(key.replace(/([a-z])([A-Z])/g, "$1_$2")) ||
    /auth|access|refresh|servers|^env$|headers/i.test(key) ||
    (owner?.secret && (/^(?:data|parsed|stdout|\$\{_\}|\d+)$/.test(key) || /servers$/i.test(owner.name ?? "")));
  return holdsSecret ? { ...secretFrom(store), name } : { text: HOLE, partOf: store, name };
}
