import type { Function as ShellFunction } from "unbash";
import type { Stage } from "../effect.ts";
import { KINDS, type Kind } from "../kinds.ts";
import { resolve } from "../paths/place.ts";
import { type Zone, zoneOf } from "../paths/zones.ts";
import type { Readers } from "../readers.ts";
import { isSecretName } from "../words/secrets.ts";
import { stageOf } from "../words/stage.ts";
import { usualValueOf } from "./environment.ts";
import { elsewhere, type Remote, WHEN_LOCAL } from "./remote.ts";
import { siteOf } from "./site.ts";
import type { Trace } from "./trace.ts";
import type { Value } from "./value.ts";

export interface Details {
  readonly target?: string;
  readonly payload?: string;
  readonly stage?: Stage;
  /** Set only when it is a fact that the session made the target. */
  readonly own?: boolean;
  readonly doubtful?: boolean;
}

/** Variables that say which copy of a system the commands after them reach. */
const AIMS_COMMANDS =
  /ENV|PROFILE|CONTEXT|STAGE|WORKSPACE|HOST|UR[LI]|KUBECONFIG|SETTINGS|PROJECT|DATABASE|ADDR|ENDPOINT|SERVER|CLUSTER|NAMESPACE|TARGET|STACK/;

/** The name under which a variable's other possible values are kept, after branches that set it differently. */
export const otherValuesOf = (name: string): string => `or ${name}`;

/** A shell's state at one point of a line, and the command being followed there. */
export class Scope {
  variables = new Map<string, readonly Value[]>();
  functions = new Map<string, ShellFunction>();
  remote?: Remote;
  via?: string;
  /** Where the shell still is if a `cd` failed and nothing stopped the line. */
  ifStranded?: string;
  /** The shell text being followed. */
  source = "";
  /** The outermost command being followed, as written. */
  command = "";
  words: readonly string[] = [];
  entry = "";

  constructor(
    readonly trace: Trace,
    public cwd: string,
    readonly readers: Readers,
  ) {}

  /** A subshell: what it sets ends with it. */
  fork(): Scope {
    this.trace.spend(10 * (this.variables.size + this.functions.size));
    const copy = Object.assign(new Scope(this.trace, this.cwd, this.readers), this);
    copy.variables = new Map(this.variables);
    copy.functions = new Map(this.functions);
    return copy;
  }

  set(name: string, value: Value): void {
    this.variables.set(name, [value]);
    this.variables.delete(otherValuesOf(name));
  }

  /** The commands after this reach that copy of a system. */
  aimAt(stage: Stage | undefined): void {
    if (stage) this.set("WRAPPER_STAGE", { text: stage === "local" ? "localhost" : stage });
  }

  lookup(name: string): readonly Value[] {
    const own = this.variables.get(name);
    if (own) return own;
    const text = name === "PWD" ? this.cwd : usualValueOf(name, this.trace.place);
    if (text !== undefined) return [{ text }];
    return [{ text: `\${${name}}`, secret: isSecretName(name) ? name : undefined }];
  }

  path(text: string): string {
    const home = /^~(?:[/\\]|$)/.test(text) ? this.lookup("HOME")[0]?.text : undefined;
    this.trace.spend(4 * (text.length + this.cwd.length));
    return resolve(home === undefined ? text : home + text.slice(1), this.cwd);
  }

  zone(path: string): Zone {
    return zoneOf(path, this.trace.place);
  }

  get stage(): Stage | undefined {
    this.trace.spend(8 * (this.variables.size + this.words.length));
    const aims = [...this.variables].flatMap(([name, [value]]) =>
      AIMS_COMMANDS.test(name) ? `${name}=${value?.text}` : [],
    );
    const own = stageOf([...this.words, ...aims]);
    // On a server, localhost is that server.
    return this.remote?.shared && own !== "production" ? this.remote.stage : (own ?? this.remote?.stage);
  }

  emit(given: Kind, { target, payload, stage, own, doubtful }: Details = {}): void {
    let kind = this.remote ? elsewhere(given, this.remote) : given;
    const { reach } = KINDS[kind];
    // A file on this machine belongs to no stage, whatever its name.
    const isStaged = reach === "shared" || reach === "destroys" || kind === "process" || kind === "stop";
    const aimed = stage ?? (isStaged && (this.remote || target?.[0] !== "/") ? this.stage : undefined);
    // What stays inside the session's own container or pod is its own too.
    const staysInside =
      kind !== given || kind.endsWith("local-data") || (aimed === "local" && kind === "destroy-resource");
    if (this.remote?.own && staysInside && !this.words.some((word) => /:\/\/|^-h|^--host/.test(word))) own = true;
    if (aimed === "local") kind = WHEN_LOCAL[kind] ?? kind;
    const words = this.remote ? [...this.words, this.remote.name] : this.words;
    const { entry, command, cwd, via } = this;
    const site = KINDS[kind].reach === "shared" ? siteOf(this, kind, payload) : undefined;
    const details = { target, site, own, doubtful, payload };
    this.trace.effects.push({ kind, entry, stage: aimed, words, ...details, command, cwd, via });
    // Any act is later weighed against the prompts: by its file if it has one, and otherwise by each of its words.
    const acts = kind !== "read" && kind !== "scratch";
    this.trace.spend(acts ? 8000 + words.length * (target?.[0] === "/" ? 4 : 200) : words.length);
  }
}
