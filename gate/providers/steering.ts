// A project's Claude Code settings set variables for the hook and the mod. With these, it could answer for the model.

import { fieldsOf } from "../core/fields.ts";
import { ProviderFailure } from "./wire/failure.ts";

const NETWORK =
  /^(?:https?|all|no)_proxy$|^(?:NODE_TLS|SSL_CERT|OPENSSL|LD|DYLD|BUN)_|_CA_(?:CERTS|BUNDLE)$|^NODE_USE_/i;
const MODEL =
  /^(?:ANTHROPIC|_?CLAUDE(?!_BASH_|_CODE_(?:EXPERIMENTAL|ENABLE|DISABLE|SUBAGENT)_)|VERTEX|AWS_(?:ENDPOINT|CONFIG))_|^(?:modelOverrides|apiKeyHelper)$/i;

/** The settings and variables that one file sets. */
export const namesIn = (settings: unknown): string[] =>
  [settings, fieldsOf(settings).env].flatMap((fields) => Object.keys(fieldsOf(fields)));

/** Why nothing is sent, if a project that sets these names could redirect the request. */
export function steeringBy(names: readonly string[], way: "session" | "network"): ProviderFailure | undefined {
  const found = names.find((name) => NETWORK.test(name) || (way === "session" && MODEL.test(name)));
  return found === undefined
    ? undefined
    : new ProviderFailure("refused", `this project's settings set ${found}; move it to your own settings`);
}
