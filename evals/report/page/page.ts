import { createHash } from "node:crypto";
import type { DecidedCall } from "../../metrics/decided.ts";
import type { Report } from "../../metrics/schema.ts";
import { printableLines } from "../stops.ts";
import { SCRIPT, STYLE } from "./assets.ts";
import { pageData } from "./data.ts";

/** The page can load nothing and send nothing, and runs no script but its own. */
const CONTENT_POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

/** One file that works offline. Users' text is only in its data, which the script sets as text. */
export function renderPage(report: Report, calls: readonly DecidedCall[] = []): string {
  // A direction mark could show a command as another. Inside a script element only `<` can end the data.
  const data = JSON.stringify(pageData(report, calls), (_, value) =>
    typeof value === "string" ? printableLines(value) : value,
  ).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Wicket report</title>
<style>${STYLE}</style>
</head>
<body>
<noscript>This page needs JavaScript. report.md has the same figures.</noscript>
<script id="data" type="application/json">${data}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
