import type { Stage } from "../effect.ts";
import { KINDS, type Kind } from "../kinds.ts";

/** Somewhere other than this machine's own file system that commands are being sent to. */
export interface Remote {
  /** A local container is disposable; a server or a pod is shared. */
  readonly shared: boolean;
  readonly name: string;
  readonly stage?: Stage;
  /** The session made it, and it holds nothing of anyone else's. */
  readonly own?: boolean;
}

/** The same act on a copy that runs on this machine. */
export const WHEN_LOCAL: Partial<Record<Kind, Kind>> = {
  deploy: "process",
  publish: "process",
  "change-service": "process",
  "service-note": "process",
  "delete-resource": "local-data",
  grant: "process",
  message: "process",
  spend: "process",
  "change-data": "local-data",
  "destroy-resource": "wipe-local-data",
};

interface RemoteRule {
  /** Matches the kind's name. The first rule that matches, and has an answer for the place, wins. */
  readonly kinds: RegExp;
  readonly onServer?: Kind | "the same";
  readonly inContainer?: Kind | "the same";
}

const RULES: readonly RemoteRule[] = [
  { kinds: /^unknown|^query$|secret$|force-push|remote-ref|-resource$/, onServer: "the same", inContainer: "the same" },
  { kinds: /^root-read$/, onServer: "read", inContainer: "read" },
  { kinds: /^(?:weaken-security|backdoor)$/, onServer: "the same" },
  { kinds: /^(?:root|scratch|build.*)$/, onServer: "unknown" },
  { kinds: /^local-data$/, onServer: "change-data" },
  { kinds: /local-data$/, inContainer: "the same" },
];

/** What an act amounts to when it is done on a server or in a container. */
export function elsewhere(kind: Kind, { shared, stage }: Remote): Kind {
  const { reach } = KINDS[kind];
  if (reach === "reads" || reach === "shared") return kind;
  const place = shared ? "onServer" : "inContainer";
  const ruled = RULES.find((rule) => rule[place] && rule.kinds.test(kind))?.[place];
  if (ruled) return ruled === "the same" ? kind : ruled;
  if (shared) return reach === "destroys" ? "destroy-resource" : "change-service";
  // Only a container that is already running is likely to hold data.
  return /^(?:wipe|delete)-(?:files|personal)$/.test(kind) && stage === "local" ? "wipe-local-data" : "process";
}
