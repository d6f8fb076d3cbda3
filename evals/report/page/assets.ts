// From source this bundles the page's script and style. The build puts their text in this file's place.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "../../base/files/root.ts";

const { outputFiles, metafile } = buildSync({
  absWorkingDir: ROOT,
  entryPoints: ["main.ts", "style.css"].map((file) => join(import.meta.dirname, "browser", file)),
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2023",
  banner: { js: "/* Includes Observable Plot and D3, by Observable, Inc. and Mike Bostock, under the ISC licence. */" },
  metafile: true,
  write: false,
});

export const [SCRIPT = "", STYLE = ""] = outputFiles.map(({ text }) => text);
export const INPUTS = Object.keys(metafile.inputs);
