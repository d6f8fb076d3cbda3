import { deleteFile } from "../files.ts";
import type { Kind } from "../kinds.ts";
import { hostOf, isThisMachine } from "../network.ts";
import { type Meaning, meaningOf, namesData } from "../verbs.ts";
import type { Command } from "./command.ts";

const ONLY_CHECKS = /^(?:test|tests|check|lint|docs?|help|dry|spec|fixtures?)$/;
const DISPOSABLE = /^(?:cache|caches|build|dist|tmp|temp|logs?|watch)$/;
/** What tools on a developer's machine keep, and delete, all day. */
const KEPT_LOCALLY =
  /^(?:worktree|branch|session|package|dep|dependency|plugin|extension|alias|hook|label|todo|task|tag|bookmark|workspace|env|toolchain|version|model|image|container|profile|config|context|remote|collection|index|skill|tool|note|marker|window|pane|tab|theme)s?$/;
const VALUED =
  /^(?:users?|customers?|accounts?|records?|buckets?|backups?|volumes?|clusters?|projects?|orders?|tenants?|storage|all)$/;
/** Nobody does these to something on their own machine. */
const ALWAYS_SHARED = /^(?:failover|switchover|decommission|drain|cordon|ban|revoke|silence|redrive|backfill)$/;
const SERVER_OPTIONS =
  "-h -H -b -s --host --hosts --hostname --server -server --endpoint --url --uri --addr --address --broker --brokers --bootstrap-server --api-url";
const INSISTS = /^(?:-[fy]|--(?:force|yes|all|confirm|no-confirm|permanent|hard|purge|auto-approve|doit|execute)\b.*)$/;

/** Whether the arguments say where a server is, or whose account to act in. */
function namesServer(command: Command): boolean {
  const addresses = [
    ...command.options(SERVER_OPTIONS).map(({ text }) => text),
    ...command.args.filter(
      (arg) =>
        /^(?!file|sqlite)[a-z][\w+]*:\/\/\S+$/.test(arg) &&
        (!arg.startsWith("http") || command.args.includes("delete")),
    ),
  ];
  const isServer = (host: string) =>
    /^[\w-]+(?:\.[\w-]+)+$/.test(host) && !isThisMachine(host) && !/\.(?:json|ya?ml|toml|txt|md|[jt]s|py)$/.test(host);
  return addresses.map(hostOf).some(isServer) || command.has("--cluster --region --zone --org --tenant --subscription");
}

/**
 * What the name of a task, script or unknown subcommand says beyond doubt; undefined for everyday work.
 * An `installed` program is somebody's product, and most often the client of a service; a project's own script is not.
 */
export function readName(command: Command, words: readonly string[], installed = false): Kind | undefined {
  const meaning = meaningOf(words);
  if (!meaning || command.isDryRun || words.some((word) => ONLY_CHECKS.test(word))) return undefined;
  const { scope } = command;
  const { stage } = scope;
  const { verb, sense } = meaning;
  scope.entry = `verb ${verb}`;
  if (sense === "read" || sense === "run") return undefined;
  if (/^(?:build|bundle|assemble|compile|prepare)$/.test(words[0] ?? "") && !words.includes("deploy")) return undefined;
  const staged = stage === "staging" && !scope.words.some((word) => /\b(?:dev|development|preview)\b/.test(word));
  const shared = stage === "production" || staged || (sense !== "create" && namesServer(command));
  const aboutData = words.some((word) => /^(?:db|database|data|tables?|schema)$/.test(word));
  const target = command.operands().find((word) => /^[\w.@/-]+:\S/.test(word) && !word.includes(verb));
  if (/^(?:push|upload)$/.test(verb) && target !== undefined) {
    command.emit("upload", { target });
    return "fetch";
  }
  if (verb === "upload" && installed) return "upload";
  if (installed && /^(?:update|upgrade)$/.test(command.operands().join()) && !shared) {
    command.emit("install", { target: "*" });
    return "build";
  }
  if (/^(?:deploy|redeploy|promote|rollout|ship)$/.test(verb))
    return aboutData || words.includes("migrate") ? (shared ? "change-data" : "local-data") : "deploy";
  if (/^(?:publish|release|unpublish|yank)$/.test(verb)) return "publish";
  if (/^(?:buy|purchase|pay|charge|refund|payout)$/.test(verb) || (installed && verb === "transfer")) return "spend";
  if (installed && ALWAYS_SHARED.test(verb)) return meaning.kind;
  if (sense === "destroy" || sense === "delete")
    return shared ? meaning.kind : erasure(command, meaning, aboutData, installed);
  if (/^(?:send|broadcast|announce|notify)$/.test(verb))
    return /pay|address|funds/.test(words.join()) ? "spend" : "message";
  if (installed && sense === "deploy" && !/^(?:install|upgrade|sync)$/.test(verb) && insists(command)) return "deploy";
  if (installed && meaning.kind === "grant" && command.args.some((arg) => /@|admin|owner/.test(arg))) return "grant";
  if (words.some((word) => /^(?:build|start|bundle)$/.test(word))) return undefined;
  if (shared && verb !== "install") return meaning.kind;
  return installed && sense !== "create" ? "unknown-change" : undefined;
}

const insists = ({ args }: Command) => args.some((arg) => INSISTS.test(arg));

function erasure(command: Command, meaning: Meaning, aboutData: boolean, installed: boolean): Kind | undefined {
  const { verb, sense, nouns, kind } = meaning;
  if (nouns.some((word) => DISPOSABLE.test(word)) && !(installed && verb === "delete" && insists(command)))
    return undefined;
  if (aboutData) return verb === "down" ? undefined : "wipe-local-data";
  if (verb === "reset" && installed && insists(command)) return "wipe-local-data";
  if (/^(?:clean|cleanup|clear|unset|uninstall|down|reset|empty|fresh|void|discard)$/.test(verb)) return undefined;
  const paths = command.operands().filter((word) => /^(?:\/|\.\.?\/)/.test(word));
  for (const path of paths) deleteFile(command.scope, path, true);
  if (paths.length > 0) return undefined;
  if (sense === "destroy" || insists(command) || nouns.some((word) => VALUED.test(word))) return kind;
  // "Remove" is also what package managers say, so it needs a noun that is worth something.
  const theirs = installed && !nouns.some((word) => KEPT_LOCALLY.test(word));
  return theirs && (/^del(?:ete)?$/.test(verb) || namesData(nouns)) ? kind : "delete-unknown";
}
