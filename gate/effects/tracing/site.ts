import type { Kind } from "../kinds.ts";
import { isWithin } from "../paths/place.ts";
import type { Scope } from "./scope.ts";

const NAMES_SITE =
  /^(?:--(?:(?:kube-?)?context|kubeconfig|namespace|cluster|host|profile|project|subscription)|-[nh])(?:=(.*))?$/;
const IN_A_STACK = /^(?:terraform|tofu|terragrunt|pulumi)$/;

/** Where a shared act happens, as far as its command says. The same name somewhere else is another target. */
export function siteOf(
  scope: Pick<Scope, "words" | "remote" | "cwd" | "trace">,
  kind: Kind,
  payload?: string,
): string | undefined {
  const { words, remote, cwd, trace } = scope;
  const named = words.flatMap((word, at) => {
    const option = NAMES_SITE.exec(word);
    return option ? (option[1] ?? words[at + 1] ?? []) : [];
  });
  const isPush = kind === "push-main";
  const isByFolder = IN_A_STACK.test(words[0] ?? "") || (isPush && !isWithin(cwd, trace.place.project));
  const parts = [remote?.shared && remote.name, isPush && payload, isByFolder && cwd, ...named.sort()];
  return parts.filter(Boolean).join(" ") || undefined;
}
