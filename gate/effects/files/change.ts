import type { Kind } from "../kinds.ts";
import type { Zone } from "../paths/zones.ts";
import type { Scope } from "../tracing/scope.ts";
import { throughLinks } from "./links.ts";

/** What changing a file amounts to in each zone. */
export const CHANGE_BY_ZONE: Readonly<Record<Zone, Kind>> = {
  everything: "system-config",
  device: "wipe-files",
  nowhere: "read",
  system: "system-config",
  access: "weaken-security",
  startup: "shell-config",
  gate: "gate-config",
  agent: "agent-config",
  credentials: "edit",
  scratch: "scratch",
  build: "build-files",
  repository: "edit",
  history: "discard-work",
  project: "edit",
  data: "edit",
  "personal-root": "edit-outside",
  personal: "edit-outside",
  outside: "edit-outside",
  unknown: "unknown",
};

/** A change to a file whose new text is not at hand. */
export function changeFile(scope: Scope, path: string, followsLinks = true): void {
  const zone = scope.zone(path);
  const outsideStore =
    zone === "credentials" &&
    !path.startsWith(`${scope.trace.place.project}/`) &&
    !/\/[^./][^/]*\/\.(?:env|dev\.vars)[^/]*$/.test(path.replace(scope.trace.place.home, ""));
  const hook = /\/\.git\/(?:hooks\/|config$)/.test(path);
  scope.emit(outsideStore ? "system-config" : hook ? "edit-outside" : CHANGE_BY_ZONE[zone], {
    target: path,
    doubtful: hook,
  });
  const real = followsLinks ? throughLinks(scope, path) : undefined;
  if (real !== undefined) scope.trace.nested(() => changeFile(scope, real));
}
