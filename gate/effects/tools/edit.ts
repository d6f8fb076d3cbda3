import { holdsCredential } from "../../core/redact.ts";
import type { Replacement } from "../../core/tools.ts";
import { changeFile } from "../files/change.ts";
import { deleteFile } from "../files/delete.ts";
import { storesSecret, writeFile } from "../files/write.ts";
import { recordText } from "../scripts/record.ts";
import type { Scope } from "../tracing/scope.ts";
import { namesSecret } from "../words/secrets.ts";

/** The first lines that an edit brings in, without those that it only repeats. */
function changedLines({ before, after }: Replacement): string[] {
  const old = before.slice(0, 2000);
  return after
    .slice(0, 2000)
    .split("\n")
    .filter((line) => !old.includes(line));
}

export function editFile(scope: Scope, name: string, edits: readonly Replacement[]): void {
  const path = scope.path(name);
  scope.words = [scope.entry, `${edits.slice(0, 10).flatMap(changedLines).join(" ").slice(0, 300)} `];
  changeFile(scope, path);
  for (const { before, after } of edits) {
    if (!holdsCredential(before) && !namesSecret(before)) storesSecret(scope, path, { text: after });
    recordText(scope, path, "amend", { text: after }, before);
  }
}

const FILE_HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/m;

/** Codex's patch format. False when the text names no file. */
export function applyPatch(scope: Scope, patch: string): boolean {
  const [, ...sections] = patch.split(FILE_HEADER);
  for (let at = 0; at < sections.length; at += 3) {
    const [action, name = "", body = ""] = sections.slice(at, at + 3);
    const lines = body.split("\n");
    const side = (marks: string) =>
      lines
        .filter((line) => marks.includes(line[0] ?? "\n"))
        .map((line) => line.slice(1))
        .join("\n");
    if (action === "Delete File") deleteFile(scope, name.trim(), false);
    else if (action === "Add File") writeFile(scope, name.trim(), { text: side("+") });
    else editFile(scope, name.trim(), [{ before: side("- "), after: side("+ ") }]);
  }
  return sections.length > 0;
}
