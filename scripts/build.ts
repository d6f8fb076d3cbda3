// Usage: build.ts [TARGET...]. Writes dist/, and for each target a stamp that scripts/freshness.js reads.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { Build } from "../gate/core/build.ts";
import { programsByFamily } from "../gate/effects/programs/table.ts";
import { manifestsOf } from "../gate/hosts/mod/manifest.ts";
import { gateParts } from "./gate-parts.ts";
import { noticesOf } from "./notices.ts";

const ROOT = resolve(import.meta.dirname, "..");
const STARTED_MS = Date.now();
const { version: VERSION } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as { version: string };

/** The files that a bundle was made from, and the files to write, by absolute path. */
interface Bundle {
  readonly inputs: readonly string[];
  readonly files: readonly { readonly path: string; readonly text: string }[];
}

async function bundle(options: BuildOptions): Promise<Bundle> {
  const { metafile, outputFiles } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20.19",
    mainFields: ["module", "main"],
    legalComments: "none",
    logLevel: "error",
    ...options,
    metafile: true,
    write: false,
  });
  return { inputs: Object.keys(metafile.inputs), files: outputFiles.map(({ path, text }) => ({ path, text })) };
}

const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** Bundled CommonJS libraries require Node's own modules. */
const WITH_REQUIRE = {
  js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
};

const UNKNOWN_DIGEST = "the-digest-of-all-parts";
const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** dist/gate/ needs nothing outside itself, so that it can be copied under the gate's home. */
async function gate(define: Record<string, string>): Promise<Bundle[]> {
  const [{ chunks, inputs }, launcher, opencode] = await Promise.all([
    gateParts({
      ...define,
      WICKET_PROGRAMS: JSON.stringify(programsByFamily()),
      WICKET_GATE_DIGEST: `"${UNKNOWN_DIGEST}"`,
    }),
    bundle({
      entryPoints: ["gate/cli/main.ts"],
      outfile: "dist/gate/wicket.cjs",
      format: "cjs",
      banner: { js: "#!/usr/bin/env node" },
    }),
    bundle({
      entryPoints: ["gate/hosts/opencode/plugin.ts"],
      outfile: "dist/gate/opencode.mjs",
      format: "esm",
      define,
      banner: WITH_REQUIRE,
    }),
  ]);
  const whole = digest(chunks.map(({ code }) => code).join(""));
  const files = chunks.map(({ fileName, code }) => {
    // One byte a character loads faster.
    const part = `(function(module,exports,require,__dirname,__filename){${code}\n})`
      .replaceAll(UNKNOWN_DIGEST, whole)
      .replace(/[\u0080-\uffff]/g, escaped);
    // The first line names the part's code cache.
    return { path: join(ROOT, "dist/gate", fileName), text: `//${digest(part)}\n${part}` };
  });
  return [{ inputs, files }, launcher, opencode];
}

/** The page's script and style are bundled now, so that the installed harness needs no bundler. */
const pageAssets = (assets: { SCRIPT: string; STYLE: string }): Plugin => ({
  name: "page",
  setup: ({ onLoad }) =>
    onLoad({ filter: /report.page.assets\.ts$/ }, () => ({ contents: JSON.stringify(assets), loader: "json" })),
});

/** Each evals/ file named NAME.worker.ts becomes dist/NAME.worker.js, beside the command and all its chunks. */
async function harness(define: Record<string, string>): Promise<Bundle[]> {
  const workers = readdirSync(join(ROOT, "evals"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".worker.ts"))
    .map((file) => `evals/${file}`);
  const { SCRIPT, STYLE, INPUTS } = await import("../evals/report/page/assets.ts");
  const { inputs, files } = await bundle({
    entryPoints: [{ in: "evals/cli/main.ts", out: "wicket-eval" }, ...workers],
    entryNames: "[name]",
    chunkNames: "chunk-[hash]",
    outdir: "dist",
    format: "esm",
    splitting: true,
    external: ["playwright-core"],
    plugins: [pageAssets({ SCRIPT, STYLE })],
    define,
    banner: WITH_REQUIRE,
  });
  const runnable = files.map(({ path, text }) =>
    path.endsWith("wicket-eval.js") && !text.startsWith("#!")
      ? { path, text: `#!/usr/bin/env node\n${text}` }
      : { path, text },
  );
  // Chunks first: an entry must never name one that is not there yet.
  runnable.sort((a, b) => Number(isChunk(b.path)) - Number(isChunk(a.path)));
  return [{ inputs: [...inputs, ...INPUTS], files: runnable }];
}

/** dist/mod/ is a plugin marketplace. Claude Code reads register.js to see what the mod does, so it stays legible. */
async function mod(define: Record<string, string>): Promise<Bundle[]> {
  const common: BuildOptions = {
    format: "esm",
    platform: "browser",
    target: "es2023",
    outdir: "dist/mod/plugin/hooks",
  };
  const engineStaysApart: Plugin = {
    name: "engine",
    setup: ({ onResolve }) => onResolve({ filter: /^\.\/mod\.ts$/ }, () => ({ path: "./mod.js", external: true })),
  };
  const manifests = Object.entries(manifestsOf(VERSION)).map(([path, json]) => ({
    path: join(ROOT, "dist/mod", path),
    text: `${JSON.stringify(json, null, 2)}\n`,
  }));
  return Promise.all([
    bundle({ ...common, entryPoints: ["gate/hosts/mod/mod.ts"], define }),
    bundle({ ...common, entryPoints: ["gate/hosts/mod/register.ts"], minify: false, plugins: [engineStaysApart] }),
    { inputs: ["gate/hosts/mod/manifest.ts"], files: manifests },
  ]);
}

const isChunk = (path: string) => /chunk-\w+\.js$/.test(path);

/** The engine's bundle is built for no platform, so that an import from Node fails the build. */
async function library(define: Record<string, string>): Promise<Bundle[]> {
  const common: BuildOptions = { outdir: "dist/library", format: "esm", minify: false, minifySyntax: true, define };
  const bundles = await Promise.all([
    bundle({ ...common, entryPoints: ["gate/library/index.ts"], banner: WITH_REQUIRE }),
    bundle({ ...common, entryPoints: ["gate/library/engine.ts"], platform: "neutral" }),
  ]);
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "gate/library", "--outDir", "dist/library/types"];
  execFileSync(process.execPath, tsc, { cwd: ROOT, stdio: ["ignore", 2, 2] });
  return bundles;
}

const TARGETS: Readonly<Record<string, (define: Record<string, string>) => Promise<Bundle[]>>> = {
  gate,
  mod,
  harness,
  library,
};

function replaceFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  renameSync(draft, path);
}

/** A command that is still running may yet load a chunk of the build before this one, so those stay a while. */
function removeOldChunks(): void {
  for (const name of readdirSync(join(ROOT, "dist")).filter(isChunk)) {
    const path = join(ROOT, "dist", name);
    const writtenMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? STARTED_MS;
    if (STARTED_MS - writtenMs > 10 * 60_000) rmSync(path, { force: true });
  }
}

/** `wicket init` copies the whole folder. */
function removeOtherParts(files: Bundle["files"]): void {
  for (const name of readdirSync(join(ROOT, "dist/gate"))) {
    const path = join(ROOT, "dist/gate", name);
    if (name.endsWith(".cjs") && !files.some((file) => file.path === path)) rmSync(path, { force: true });
  }
}

async function buildTarget(name: string, engine: Bundle, identity: Build): Promise<void> {
  const target = TARGETS[name];
  if (!target) throw new Error(`There is no such target. Use ${Object.keys(TARGETS).join(" or ")}.`);
  const bundles = await target({ WICKET_BUILD: JSON.stringify(identity) });
  const files = bundles.flatMap((one) => one.files);
  for (const { path, text } of files) replaceFile(path, text);
  const inputs = bundles.flatMap((one) => one.inputs);
  replaceFile(join(ROOT, "dist/licences", `${name}.txt`), noticesOf(ROOT, inputs));
  if (name === "harness") removeOldChunks();
  if (name === "gate") removeOtherParts(files);
  const sources = [engine, ...bundles]
    .flatMap((one) => one.inputs)
    .filter((path) => !/node_modules|^<define:/.test(path));
  const stamp = {
    build: identity,
    startedMs: STARTED_MS,
    inputs: [...new Set([...sources, "package.json", "pnpm-lock.yaml", "scripts/build.ts", "scripts/gate-parts.ts"])],
    outputs: files.map(({ path }) => relative(ROOT, path)),
  };
  replaceFile(join(ROOT, "dist/stamps", `${name}.json`), JSON.stringify(stamp));
}

function fail(name: string, error: Error): void {
  // esbuild has already printed its own errors in full.
  console.error(`Could not build ${name}. ${"errors" in error ? "" : error.message}`);
  process.exitCode = 2;
}

try {
  const engine = await bundle({
    entryPoints: ["gate/engine/engine.ts", "gate/session/session.ts"],
    format: "esm",
    outdir: "dist",
  });
  const identity = { version: VERSION, engine: digest(engine.files.map(({ text }) => text).join("")) };
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TARGETS);
  await Promise.all(names.map((name) => buildTarget(name, engine, identity).catch((error) => fail(name, error))));
} catch (error) {
  fail("the engine", error as Error);
}
