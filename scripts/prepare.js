// Builds the package when it is installed from a checkout or a git URL. Plain JavaScript: there may be no tools yet.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT, refresh } from "./freshness.js";

// Under `npm install -g`, npm's own install in its clone is global too, and so brings no development dependency.
if (!existsSync(join(ROOT, "node_modules/tsx"))) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  execSync(`npx -y ${packageManager} install --frozen-lockfile --ignore-scripts --prod=false`, {
    cwd: ROOT,
    env: { ...process.env, npm_config_global: "false", npm_config_location: "project" },
    stdio: ["ignore", 2, 2],
  });
}
const failed = await refresh(["gate", "mod", "harness", "library"]);
if (failed.length > 0) process.exit(2);

// That same install links the clone into the global folder, and npm would unpack through the link and then delete it.
const { npm_config_cache: cache, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
if (cache && prefix && name && existsSync(cache) && ROOT.startsWith(realpathSync(cache) + sep)) {
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (existsSync(installed) && realpathSync(installed) === ROOT) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
