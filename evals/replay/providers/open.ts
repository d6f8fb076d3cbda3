import { InputError, type Policy, type ProviderName } from "#gate/core";
import { gateHome, keysOf, type Route, routeOf } from "#gate/models";
import type { HarnessProvider } from "../provider.ts";
import { cacheDirOf } from "./cache.ts";
import type { Channel } from "./exchange.ts";
import { isBatch, type ProviderFlags } from "./options.ts";

export async function openChannel(route: Route, flags: ProviderFlags): Promise<Channel> {
  if (isBatch(flags)) return (await import("./batch-files.ts")).batchFiles(route, flags);
  if (route.fault) throw new InputError(`Cannot use ${route.provider}: ${route.fault.message}.`);
  if (route.protocol === "client") return (await import("./client-channel.ts")).clientChannel(route, flags);
  return new (await import("./exchange.ts")).Exchange(route, flags);
}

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
    if (isBatch(flags)) throw new InputError("--requests and --answers go with --provider chat.");
    const { command } = flags;
    if (!command?.trim()) throw new InputError("--provider command needs --command 'THE HOOK AND ITS ARGUMENTS'.");
    return (await import("./command/provider.ts")).commandProvider({ ...options, command }, policy);
  }
  const route = harnessRoute(name, policy);
  return route && (await import("./model.ts")).modelProvider(route, policy, await openChannel(route, flags), options);
}
