import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fieldsOf, parseJson, stringOf } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { configDir, type Installer } from "../install/installer.ts";
import { bundleDir } from "../install/launch.ts";
import { checks } from "./checks.ts";

const PLUGIN = "opencode.mjs";
const MARK = "// Written by wicket init, and removed by wicket uninstall.";

const file = () => join(configDir("XDG_CONFIG_HOME", ".config"), "opencode/plugins/wicket.js");
const isOwn = (text: string | undefined) => text?.includes(MARK) === true;

/** Neither version loads the other's plugin. Without OpenCode on the PATH, the file's choice stands. */
function isVersion2(text = ""): boolean {
  const { stdout } = spawnSync("opencode", ["--version"], { encoding: "utf8", timeout: 10_000 });
  const major = /(\d+)\.\d+\.\d+/.exec(stdout ?? "")?.[1];
  return major === undefined ? text.includes("pluginV2") : Number(major) >= 2;
}

export const installer: Installer = {
  name: "opencode",
  title: "OpenCode",
  file,
  plugin: PLUGIN,
  checks,
  withGate(text, { home, shadow }) {
    if (text?.trim() && !isOwn(text)) throw new InputError(`${file()}: wicket init did not write this. Move it away.`);
    const [plugin, binding] = isVersion2(text) ? ["pluginV2", "default"] : ["pluginV1", "const Wicket ="];
    const url = pathToFileURL(join(bundleDir(home), PLUGIN));
    const options = JSON.stringify({ home, shadow });
    return `${MARK}\nimport { ${plugin} } from ${JSON.stringify(url)};\nexport ${binding} ${plugin}(${options});\n`;
  },
  withoutGate: (text) => (isOwn(text) ? undefined : text),
  installedIn(text) {
    const options = fieldsOf(parseJson((isOwn(text) && /plugin\w+\((.*)\);/.exec(text ?? "")?.[1]) || "{}"));
    const home = stringOf(options.home);
    if (home === undefined) return undefined;
    // It runs in OpenCode's own process, with no timeout. The running Node stands in for that when it is tried.
    const shadow = options.shadow === true || undefined;
    return { node: process.execPath, home, shadow, timeoutS: Number.POSITIVE_INFINITY };
  },
  nextStep:
    "Restart OpenCode. The plugin fits the opencode on your PATH, or else 1.x: run this again after a move to 2.x.",
};
