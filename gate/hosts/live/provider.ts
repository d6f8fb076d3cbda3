// The part of the built gate that holds the model providers. It loads only when a call goes to one.

import { join } from "node:path";
import { BUILD } from "../../core/build.ts";
import { parseJson } from "../../core/fields.ts";
import type { Policy } from "../../core/policy.ts";
import type { Reading } from "../../core/reading.ts";
import type { Examination } from "../../engine/engine.ts";
import type { Answer } from "../../providers/clients/model.ts";
import { connectTo } from "../../providers/connect.ts";
import type { AnswerMemory } from "../../providers/reuse.ts";
import { routeOf } from "../../providers/routes.ts";
import { steeringBy } from "../../providers/steering.ts";
import { isLoopback } from "../../providers/wire/http.ts";
import { readCache, writeCache } from "../../state/cache.ts";
import { ledgerDir } from "../../state/home.ts";
import { savedKeys } from "../../state/keys.ts";
import { stemOf } from "../../state/session/files.ts";
import { apartFromProject } from "../claude-code/project-settings.ts";
import { askClient } from "../clients/launch.ts";
import type { Connections } from "./transport.ts";

const KEPT_ANSWERS = 100;

function answersIn(path: string): AnswerMemory {
  const all = () => (parseJson(readCache(path, BUILD.engine)?.toString() ?? "") ?? []) as [string, Answer][];
  return {
    get: (key) => new Map(all()).get(key),
    set: (...entry) =>
      writeCache(path, BUILD.engine, Buffer.from(JSON.stringify([...all(), entry].slice(-KEPT_ANSWERS)))),
  };
}

/** `session` names the memory of answers. `isTyped` is for a command that the person ran in their own shell. */
export async function readingOf(
  examination: Examination,
  policy: Policy,
  home: string,
  { session, isTyped }: { session?: string; isTyped?: boolean },
): Promise<Reading | undefined> {
  const { names, variables } = isTyped
    ? { names: [], variables: process.env }
    : apartFromProject(examination.analysis.place.project, home);
  const keys = { ...variables, ...savedKeys(home) };
  const route = routeOf(policy, keys);
  if (!route) return undefined;
  const isExposed = route.protocol !== "client" && !isLoopback(new URL(route.url));
  const fault = route.fault ?? (isExposed ? steeringBy(names, "network") : undefined);
  let connections: Promise<Connections> | undefined;
  try {
    return await connectTo({ ...route, fault }, policy, {
      now: Date.now,
      memory: session ? answersIn(join(ledgerDir(home, policy), `${stemOf(session)}.answers`)) : undefined,
      askClient: (question, timeoutMs) =>
        askClient(route, question, { home, timeoutMs, shell: isTyped ? process.env : undefined }),
      async fetch(url, init) {
        connections ??= import("./transport.ts").then(({ openConnections }) => openConnections());
        return (await connections).fetch(url, init);
      },
    }).read(examination);
  } finally {
    void connections?.then(({ close }) => close()).catch(() => {});
  }
}
