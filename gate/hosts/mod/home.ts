import { fieldsOf } from "../../core/fields.ts";
import type { Policy } from "../../core/policy.ts";
import type { LivePolicy } from "../../state/live-policy.ts";
import { brokenPolicy, MAX_POLICY_BYTES } from "../../state/policy/broken.ts";
import { validate } from "../../state/policy/validate.ts";
import type { Files, Host } from "./claude.ts";
import { ifMissing, stampOf, withoutBom } from "./files.ts";
import type { Settings } from "./manifest.ts";

const isAbsolute = (path: string) => /^(?:[a-z]:)?[/\\]/i.test(path);
const IN_HOME = /^~(?=[/\\]|$)/;

/** The gate's folder and the policy in it. */
export class Home {
  #latest?: { readonly stamp: string; readonly live: LivePolicy };

  constructor(
    private readonly fs: Files,
    readonly dir: string,
    /** The person's own home folder. */
    readonly person: string,
  ) {}

  /** Throws when the project has a say in where it is, since the project would then choose the policy. */
  static async find(host: Host, settings: Settings): Promise<Home> {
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

  /** As the file stands now. It is read again only when it has changed. */
  async policy(): Promise<LivePolicy> {
    const path = `${this.dir}/policy.yaml`;
    let text = "";
    try {
      const stats = await this.fs.stat(path).catch(ifMissing);
      const stamp = stampOf(stats);
      if (this.#latest?.stamp === stamp) return this.#latest.live;
      if (stats && (stats.kind !== "file" || stats.size > MAX_POLICY_BYTES))
        throw new Error(`${path} is not a regular file of at most ${MAX_POLICY_BYTES} bytes`);
      if (stats) text = withoutBom(await this.fs.read(path));
      this.#latest = { stamp, live: validate(text, path) };
      return this.#latest.live;
    } catch (error) {
      return brokenPolicy(error, text);
    }
  }

  auditPath = ({ audit }: Policy): string => this.#placed(audit.path ?? "audit.jsonl");
  ledgerDir = ({ ledger }: Policy): string => this.#placed(ledger.dir ?? "ledger");

  /** The `NAME=value` lines of the `env` file. */
  async keys(): Promise<Record<string, string>> {
    const text = (await this.fs.read(`${this.dir}/env`).catch(ifMissing)) ?? "";
    const lines = text.matchAll(/^\s*(?:export +)?(\w+) *= *["'`]?([^\s"'`#]*)/gm);
    return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
  }

  #placed(path: string): string {
    if (IN_HOME.test(path)) return this.person + path.slice(1);
    return isAbsolute(path) ? path : `${this.dir}/${path}`;
  }
}
