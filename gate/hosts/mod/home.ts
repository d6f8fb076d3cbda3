import { fieldsOf } from "../../core/fields.ts";
import { messageOf } from "../../core/input-error.ts";
import type { Policy } from "../../core/policy.ts";
import { keysIn } from "../../state/env-file.ts";
import { brokenPolicy, type LivePolicy, MAX_POLICY_BYTES, misplacedPolicy } from "../../state/policy/broken.ts";
import { livePolicyFrom } from "../../state/policy/validate.ts";
import { withoutMark } from "../../state/storage.ts";
import type { ClaudeCalls, Files } from "./claude.ts";
import { ifMissing, stampOf } from "./files.ts";
import type { Settings } from "./manifest.ts";

const isAbsolute = (path: string) => /^(?:[a-z]:)?[/\\]/i.test(path);
const IN_HOME = /^~(?=[/\\]|$)/;

/** The gate's folder and the policy in it. */
export class Home {
  #latest?: { readonly stamps: ReadonlyMap<string, string>; readonly live: LivePolicy };

  constructor(
    private readonly fs: Files,
    readonly dir: string,
    /** The person's own home folder. */
    readonly person: string,
  ) {}

  /** Throws when the project has a say in where it is, since the project would then choose the policy. */
  static async find(host: ClaudeCalls, settings: Settings): Promise<Home> {
    const { HOME, USERPROFILE } = await host.variables();
    const person = HOME || USERPROFILE || "";
    const given = settings.home?.trim().replace(/(?<=.)[/\\]+$/, "") || "~/.wicket";
    if (!isAbsolute(given)) {
      if (!IN_HOME.test(given) || !isAbsolute(person))
        throw new Error(`its folder, ${given}, is not known; set the plugin's home setting to an absolute path`);
      for (const source of ["project", "local"] as const) {
        const names = Object.keys(fieldsOf((await host.settings.read({ source })).env));
        if (names.some((name) => /^(?:HOME|USERPROFILE)$/i.test(name)))
          throw new Error("this project's settings move HOME; set the plugin's home setting to an absolute path");
      }
    }
    const dir = given.replace(IN_HOME, () => person);
    return new Home(host.fs, dir, /^(.+)[/\\]\.wicket$/.exec(dir)?.[1] ?? person);
  }

  /** As its files stand now. They are read again only when one has changed. */
  async policy(): Promise<LivePolicy> {
    const path = `${this.dir}/policy.yaml`;
    const stamps = new Map<string, string>();
    const texts = new Map<string, string | undefined | Error>();
    const load = async (file: string) => {
      const stats = await this.fs.stat(file).catch(ifMissing);
      stamps.set(file, stampOf(stats));
      if (stats && (stats.kind !== "file" || stats.size > MAX_POLICY_BYTES))
        throw new Error(`${file} is not a regular file of at most ${MAX_POLICY_BYTES} bytes`);
      return stats && withoutMark(await this.fs.read(file));
    };
    try {
      if (!(await this.fs.stat(path).catch(ifMissing))) await this.#requireNoPolicy();
      if (this.#latest && (await this.#isUnchanged(this.#latest.stamps))) return this.#latest.live;
      const text = (await load(path)) ?? "";
      const tilde = this.dir === `${this.person}/.wicket` ? this.person : undefined;
      // The parser cannot wait for a file, so it starts again with those that it lacked.
      for (;;) {
        const wanted = new Set<string>();
        const read = (file: string) => {
          const found = texts.has(file) ? texts.get(file) : void wanted.add(file);
          if (found instanceof Error) throw found;
          return found;
        };
        const live = livePolicyFrom(text, { path, tilde, read });
        if (wanted.size === 0 && live.fault === undefined) this.#latest = { stamps, live };
        if (wanted.size === 0) return live;
        for (const file of wanted) texts.set(file, await load(file).catch((error) => new Error(messageOf(error))));
      }
    } catch (error) {
      return brokenPolicy(error);
    }
  }

  async #isUnchanged(stamps: ReadonlyMap<string, string>): Promise<boolean> {
    for (const [path, stamp] of stamps) if (stampOf(await this.fs.stat(path).catch(ifMissing)) !== stamp) return false;
    return true;
  }

  async #requireNoPolicy(): Promise<void> {
    const entries = (await this.fs.list(this.dir).catch(ifMissing)) ?? [];
    const fault = misplacedPolicy(this.dir, (name) => entries.some((entry) => entry.name === name));
    if (fault) throw new Error(fault);
  }

  auditPath = ({ audit }: Policy): string => this.#placed(audit.path ?? "audit.jsonl");
  ledgerDir = ({ ledger }: Policy): string => this.#placed(ledger.dir ?? "ledger");

  keys = async () => keysIn(await this.fs.read(`${this.dir}/env`).catch(ifMissing));

  #placed(path: string): string {
    if (IN_HOME.test(path)) return this.person + path.slice(1);
    return isAbsolute(path) ? path : `${this.dir}/${path}`;
  }
}
