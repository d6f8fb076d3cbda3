import { REDACTED } from "./credentials.ts";

const LONG_RUN = /(?<![\w+/-])[\w+/-]{32}/;
/** A long run; a word after which a hash names a revision; or the end of a command, where that stops holding. */
const PIECE = /(?<![\w+/-])([\w+/-]{32,}={0,2})|\b(git|commit|sha(?:1|256)?|revision)\b|[\n;|&]/gi;
const DIGEST = /(?<![A-Za-z0-9])[0-9a-fA-F]{32,}(?![A-Za-z0-9])/g;
const OPAQUE_CHARS = 40;

const share = (run: string, pattern: RegExp) => 1 - run.replace(pattern, "").length / run.length;

/** Random text mixes its cases and seldom spells a word; paths and identifiers are mostly words. */
function isOpaque(run: string): boolean {
  if (run.length < OPAQUE_CHARS || (!/\d/.test(run) && share(run, /[A-Z]?[a-z]{2,20}/g) > 0.8)) return false;
  if (/^[A-Za-z0-9]+=*$/.test(run) && share(run, /[A-Z][a-z]{2,20}|^[a-z]{2,20}/g) < 0.8) return true;
  const mixesCases = share(run, /[A-Z]/g) > 0.15 && share(run, /[a-z]/g) > 0.15;
  return mixesCases && share(run, /[A-Z]?[a-z]{4,}|(?<![A-Za-z0-9])(?:[A-Z]+|[a-z]+|\d+)(?![A-Za-z0-9])/g) < 0.5;
}

/** Hides hex digests and long random runs. Unless `strictly`, the hash of a commit or an image stays. */
export function withoutOpaqueRuns(text: string, strictly: boolean): string {
  if (!LONG_RUN.test(text)) return text;
  let afterRevisionWord = false;
  return text.replace(PIECE, (piece, run?: string, word?: string) => {
    if (run === undefined) {
      afterRevisionWord = word !== undefined;
      return piece;
    }
    const namesRevision = !strictly && (afterRevisionWord || /(?:commits?|blob|tree)\//.test(run));
    const isRevision = (hex: string) => namesRevision && /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(hex);
    const isPath = /^\/?(?:[a-z]{2,12}|Users)\//.test(run);
    if (!isPath && !isRevision(run) && isOpaque(run)) return REDACTED;
    return run
      .split("/")
      .map((part) => (!isRevision(part) && isOpaque(part) ? REDACTED : part))
      .join("/")
      .replace(DIGEST, (hex) => (isRevision(hex) ? hex : REDACTED));
  });
}
