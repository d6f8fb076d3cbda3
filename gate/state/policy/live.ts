import { resolve } from "node:path";
import { attempt } from "../../core/attempt.ts";
import { parseJson } from "../../core/fields.ts";
import { readCache, writeCache } from "../cache.ts";
import { cachePath, policyPath } from "../home.ts";
import { brokenPolicy, type LivePolicy } from "./broken.ts";
import { homePolicyText, policyText, tildeOf } from "./read.ts";

/** Digest of the whole built gate, parser included. Filled in by scripts/build.ts. */
declare const WICKET_GATE_DIGEST: string | undefined;

/** A validated policy, and the text of each file that it extends. */
interface Validated {
  readonly live: LivePolicy;
  readonly extended: readonly (readonly [path: string, text: string | undefined])[];
}

let latest: (Validated & { readonly key: string }) | undefined;

const isCurrent = (entry?: Validated): entry is Validated =>
  entry?.live !== undefined && entry.extended.every(([path, text]) => attempt(() => policyText(path)) === text);

/** The policy as its files stand now. It is validated once per change, since the parser is slow to load. */
export async function livePolicy(home: string, file?: string): Promise<LivePolicy> {
  const path = file === undefined ? policyPath(home) : resolve(file);
  let text: string | undefined;
  try {
    text = file === undefined ? homePolicyText(path) : policyText(path);
    if (text === undefined && file !== undefined) throw new Error(`${file}: there is no such policy file`);
    const isBuilt = typeof WICKET_GATE_DIGEST !== "undefined";
    const key = `${isBuilt && WICKET_GATE_DIGEST}\n${home}\n${path}\n${text ?? ""}`;
    if (latest?.key === key && isCurrent(latest)) return latest.live;
    const cached = isBuilt ? readCache(cachePath(home, "policy"), key) : undefined;
    let entry = cached && (parseJson(cached.toString()) as Validated | undefined);
    if (!isCurrent(entry)) {
      entry = await validated(text ?? "", path, home);
      if (entry.live.fault !== undefined) return entry.live;
      if (isBuilt) writeCache(cachePath(home, "policy"), key, Buffer.from(JSON.stringify(entry)));
    }
    latest = { ...entry, key };
    return entry.live;
  } catch (error) {
    return brokenPolicy(error, text);
  }
}

async function validated(text: string, path: string, home: string): Promise<Validated> {
  const { livePolicyFrom } = await import("./validate.ts");
  const texts = new Map<string, string | undefined>();
  const read = (file: string) => texts.set(file, policyText(file)).get(file);
  return { live: livePolicyFrom(text, { read, path, tilde: tildeOf(home) }), extended: [...texts] };
}
