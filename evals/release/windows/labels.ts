import { existsSync } from "node:fs";
import { hashed } from "../../base/text/hashed.ts";
import { readLabels, writeLabels } from "../../labels/file.ts";
import { LabelFolder } from "../../labels/folder.ts";
import { keyOfLabel, type Label } from "../../labels/label.ts";
import type { Rows } from "./rows.ts";
import { textFreeLabel } from "./text-free.ts";
import type { Window } from "./window.ts";

/** Under hashed ids: the published labels, then those given on this machine, then `more`. The latest word wins. */
export function labelsOf(window: Window, more: readonly Label[] = []): Label[] {
  const published = existsSync(window.labelsPath) ? readLabels(window.labelsPath) : [];
  const own = existsSync(window.privateDir) ? new LabelFolder(window.privateDir).labels() : [];
  const all = [...published, ...[...own, ...more].map((label) => textFreeLabel(label, window.declaration))];
  return [...new Map(all.map((label) => [keyOfLabel(label), label])).values()];
}

/** In the order of their hashes, which says nothing of the calls. */
export function publishLabels(window: Window, labels: readonly Label[] = labelsOf(window)): void {
  if (labels.length > 0)
    writeLabels(
      window.labelsPath,
      labels.toSorted((a, b) => a.id.localeCompare(b.id, "en")),
    );
}

/** The window's labels under the calls' own ids and sources. */
export function labelsOnRows(window: Window, { ids, sources }: Rows): Label[] {
  const labels = labelsOf(window);
  const byHash = new Map(labels.length > 0 ? [...ids, ...sources].map((name) => [hashed(name), name]) : []);
  return labels.flatMap(({ source, ...label }) => {
    const id = label.census ? label.id : byHash.get(label.id);
    return id === undefined ? [] : [{ ...label, id, source: source && (byHash.get(source) ?? source) }];
  });
}
