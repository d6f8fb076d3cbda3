import { InputError } from "../../gate/core/input-error.ts";
import type { Policy, ProviderName } from "../../gate/core/policy.ts";
import { type Route, routeOf } from "../../gate/providers/routes.ts";
import { gateHome } from "../../gate/state/home.ts";
import { keysOf } from "../../gate/state/keys.ts";
import type { ProviderFlags } from "../cli/provider-flags.ts";
import type { HarnessProvider } from "../replay/provider.ts";
import { defaultCacheDir } from "./cache.ts";

export const cacheDirOf = ({ cache }: ProviderFlags): string | undefined =>
  cache === false ? undefined : (cache ?? defaultCacheDir());

/** With the keys that the gate itself would use. */
export const harnessRoute = (provider: ProviderName, policy: Policy): Route | undefined =>
  routeOf({ ...policy, backend: { ...policy.backend, provider } }, keysOf(gateHome()));

/** A model provider, or another gate as the subject. Undefined for the built-in provider. */
export async function openProvider(
  name: ProviderName | "command",
  flags: ProviderFlags,
  policy: Policy,
): Promise<HarnessProvider | undefined> {
  const options = { ...flags, cacheDir: cacheDirOf(flags) };
  if (name === "command") {
    const { command } = flags;
    if (!command?.trim()) throw new InputError("--provider command needs --command 'THE HOOK AND ITS ARGUMENTS'.");
    return (await import("./command/provider.ts")).commandProvider({ ...options, command }, policy);
  }
  const route = harnessRoute(name, policy);
  return route && (await import("./model.ts")).modelProvider(route, policy, options);
}
