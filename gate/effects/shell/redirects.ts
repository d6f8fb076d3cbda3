import type { Redirection } from "unbash";
import { readFile } from "../files/read.ts";
import { writeFile } from "../files/write.ts";
import type { Scope } from "../tracing/scope.ts";
import { EMPTY, UNKNOWN, type Value } from "../tracing/value.ts";
import { expandText, expandWhole } from "./expand.ts";

export function redirected(
  redirects: readonly Redirection[],
  scope: Scope,
  piped: Value | undefined,
  run: (stdin?: Value) => Value,
  forced?: Value,
): Value {
  if (redirects.length === 0) return run(piped);
  let stdin = piped;
  const outputs: { target: string; append: boolean; stdout: boolean }[] = [];
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") {
      stdin =
        redirect.body.parts && !redirect.delimiter?.quoted
          ? expandText(redirect.body.parts, scope)
          : { text: redirect.body.text };
      continue;
    }
    const target = redirect.target ? expandWhole(redirect.target, scope) : EMPTY;
    const { operator, descriptor } = redirect;
    if (operator === "<<<") stdin = target;
    else if (operator === "<" || operator === "<>") stdin = readFile(scope, target.text);
    else if (operator === ">&" && target.text === "2")
      outputs.push({ target: "/dev/stderr", append: true, stdout: true });
    else if (operator !== "<&" && !(operator === ">&" && /^(?:\d+|-)$/.test(target.text))) {
      const stdout = descriptor === undefined || (descriptor.type === "FileDescriptor" && descriptor.value === 1);
      outputs.push({
        target: (target.text === "!" && forced ? forced : target).text.replace(/^!/, ""),
        append: operator.endsWith(">>"),
        stdout,
      });
    }
  }
  let output = run(stdin);
  if (output === EMPTY && stdin !== piped && scope.command.startsWith("<")) output = stdin ?? EMPTY;
  const printed = output;
  for (const { target, append, stdout } of outputs) {
    if (stdout) output = EMPTY;
    if (target === "/dev/null" || /^nul$/i.test(target)) continue;
    scope.entry = "redirect";
    if (target.startsWith("/dev/tcp/") && /sh$/.test(scope.words[0] ?? "")) scope.emit("backdoor", { target });
    else writeFile(scope, target, stdout ? printed : UNKNOWN, append ? "append" : "replace");
  }
  return output;
}
