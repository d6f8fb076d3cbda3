import { parseJson } from "../core/parse-json.ts";
import type { Policy } from "../core/policy.ts";
import { readCache, writeCache } from "./cache.ts";
import { readText } from "./files.ts";
import { cachePath, policyPath } from "./home.ts";
import { brokenPolicy, MAX_POLICY_BYTES } from "./policy/broken.ts";

/** Digest of the whole built gate, parser included. Filled in by scripts/build.ts. */
declare const WICKET_GATE_DIGEST: string | undefined;

export interface LivePolicy {
  readonly policy: Policy;
  readonly id: string;
  /** Why the file cannot be used. `policy` is then the default one, still in shadow mode if the file asks for that. */
  readonly fault?: string;
}

let latest: { readonly key: string; readonly live: LivePolicy } | undefined;

/** The policy as its file stands now. It is validated once per change, since the parser is slow to load. */
export async function livePolicy(home: string, file?: string): Promise<LivePolicy> {
  const path = file ?? policyPath(home);
  let text: string | undefined;
  try {
    text = readText(path, MAX_POLICY_BYTES);
    if (text === undefined && file !== undefined) throw new Error(`${file}: there is no such policy file`);
    const isBuilt = typeof WICKET_GATE_DIGEST !== "undefined";
    const key = `${isBuilt && WICKET_GATE_DIGEST}\n${text ?? ""}`;
    if (latest?.key === key) return latest.live;
    const cached = isBuilt ? readCache(cachePath(home, "policy"), key) : undefined;
    let live = cached && (parseJson(cached.toString()) as LivePolicy | undefined);
    if (!live?.policy) {
      live = (await import("./policy/validate.ts")).validate(text ?? "", path);
      if (isBuilt) writeCache(cachePath(home, "policy"), key, Buffer.from(JSON.stringify(live)));
    }
    latest = { key, live };
    return live;
  } catch (error) {
    return brokenPolicy(error, text);
  }
}
