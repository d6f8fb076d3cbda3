// The part of the built gate that holds the model providers. It loads only when the policy names one.

import type { Policy } from "../../core/policy.ts";
import type { Reading } from "../../core/reading.ts";
import type { Examination } from "../../engine/engine.ts";
import { connect } from "../../providers/connect.ts";
import type { Transport } from "../../providers/wire/http.ts";
import { keysOf } from "../../state/keys.ts";
import type { Connections } from "./transport.ts";

export async function readingOf(examination: Examination, policy: Policy, home: string): Promise<Reading | undefined> {
  let connections: Promise<Connections> | undefined;
  const fetch: Transport = async (url, init) => {
    connections ??= import("./transport.ts").then(({ openConnections }) => openConnections());
    return (await connections).fetch(url, init);
  };
  try {
    return await connect(policy, { keys: keysOf(home), fetch, now: Date.now })?.read(examination);
  } finally {
    void connections?.then(({ close }) => close()).catch(() => {});
  }
}
