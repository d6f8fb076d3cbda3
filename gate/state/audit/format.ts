export const AUDIT_FORMAT = "wicket-audit";
export const AUDIT_VERSION = 1;

/** The log is `audit.jsonl` and, beside it, every `audit.*.jsonl` or `audit-*.jsonl`: rotated parts, and the mod's. */
export const isAuditFile = (name: string, logName = "audit.jsonl"): boolean => {
  const stem = logName.replace(/\.jsonl$/, "");
  return name === logName || (name.endsWith(".jsonl") && (name.startsWith(`${stem}.`) || name.startsWith(`${stem}-`)));
};
