// The least that Node can do with the same input. Each is the text of a CommonJS script.

export const READS_STDIN = 'require("node:fs").readFileSync(0);';

/** Its arguments are JSON Lines files, plain or gzipped. */
export const PARSES_LINES = `
const { readFileSync } = require("node:fs");
for (const path of process.argv.slice(2)) {
  const bytes = path.endsWith(".gz") ? require("node:zlib").gunzipSync(readFileSync(path)) : readFileSync(path);
  for (let start = 0, end; (end = bytes.indexOf(10, start)) >= 0; start = end + 1) {
    try { JSON.parse(bytes.toString("utf8", start, end)); } catch {}
  }
}`;
