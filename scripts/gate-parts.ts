// The hook is a new process for every call, so the gate is built in parts, and gate/cli/parts.ts loads each on first use.
// Only CommonJS can be loaded in the middle of a verdict, and esbuild cannot split that.
import { relative, resolve } from "node:path";
import { build, type CodeSplittingGroup } from "rolldown";

const ROOT = resolve(import.meta.dirname, "..");

/** A part that holds the modules whose paths end in these ways. */
function holding(name: string, ...endings: string[]): CodeSplittingGroup & { name: string } {
  const pattern = new RegExp(`/(?:${endings.join("|")})\\.c?[jt]s$`);
  return { name, test: (id) => pattern.test(id.replaceAll("\\", "/")), includeDependenciesRecursively: false };
}

/** A part that also takes all that its modules import. */
const around = (name: string, ...endings: string[]) => ({
  ...holding(name, ...endings),
  includeDependenciesRecursively: true,
});

const RARER_FAMILIES =
  "clouds containers databases devices forges interpreters kubernetes network packages publishing secret-stores storage system version-control windows";

/** A module goes to the first part that wants it. What none wants is split by who imports it. */
export const PARTS = [
  // What a plain edit does without.
  holding("digest", "@noble/hashes/.*", "core/digest"),
  holding("approvals", "state/session/approvals"),
  holding("expiry", "state/audit/(?:expiry|files|lines|rewrite)"),
  holding("words", "session/words/(?!names).*", "session/limits/.*"),
  holding("subject", "session/words/names", "builtin/(?:breach|spoken|subject)"),
  holding("consent", "builtin/(?:beyond|consent|labels|match|passage)"),
  holding("mentions", "engine/rules/mentions"),
  holding("prose", "redaction/prose"),
  holding("requests", "effects/network/.*"),
  holding("sql", "effects/databases/.*"),
  holding("code", "effects/code/.*", "effects/tools/codex-script"),
  holding("python", "@lezer/python/.*"),
  holding("javascript", "@lezer/javascript/.*"),
  holding("lezer", "@lezer/.*"),
  holding("mcp-tools", "effects/tools/mcp.*"),
  holding("powershell", "effects/shell/powershell"),
  holding("unlisted", "effects/programs/(?:services|task-names|unlisted)", "effects/words/verbs"),
  holding("git", "effects/programs/git/.*"),
  ...RARER_FAMILIES.split(" ").map((family) => holding(family, `effects/programs/families/${family}`)),
  holding("shell", "unbash/.*", "effects/(?:programs|shell)/.*", "effects/scripts/run", "redaction/shell"),
  // What every event needs, then every prompt, every call, and a changed policy.
  around("hook", "hosts/hook/hook"),
  around("session", "hosts/live/prompt"),
  around("check", "hosts/live/check"),
  around("policy", "state/policy/validate"),
];

/** Each part's code as CommonJS, by its file's name, and the files that they were made from. */
export async function gateParts(define: Record<string, string>) {
  const { output } = await build({
    cwd: ROOT,
    input: { hook: "gate/hosts/hook/hook.ts", commands: "gate/cli/commands.ts" },
    platform: "node",
    resolve: { mainFields: ["module", "main"] },
    transform: { define, target: "node20.19" },
    preserveEntrySignatures: "allow-extension",
    write: false,
    output: {
      format: "cjs",
      strict: true,
      minify: true,
      comments: false,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      dynamicImportInCjs: false,
      // During an upgrade a hook may meet parts of two builds, in which a short name could mean two things.
      minifyInternalExports: false,
      codeSplitting: { groups: PARTS.map((part, at) => ({ ...part, priority: PARTS.length - at })) },
    },
  });
  const chunks = output.filter((file) => file.type === "chunk");
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds).filter((id) => !id.startsWith("\0"));
  return { chunks, inputs: modules.map((id) => relative(ROOT, id).replaceAll("\\", "/")) };
}
