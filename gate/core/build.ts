export interface Build {
  /** The package version. */
  readonly version: string;
  /** Digest of the minified engine: it changes when a local reading or verdict could, and not for a comment. */
  readonly engine: string;
}

/** Filled in by scripts/build.ts. */
declare const WICKET_BUILD: Build | undefined;

export const BUILD: Build =
  typeof WICKET_BUILD === "undefined" ? { version: "0.0.0", engine: "unbuilt" } : WICKET_BUILD;
