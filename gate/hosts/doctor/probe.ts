// Starts the installed gate as a host would, but with no environment at all.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleDir, hookArgs, type Launch } from "../install/launch.ts";

function run(node: string, args: readonly string[], input = ""): { stdout: string; fault?: string } {
  const { status, stdout, stderr, error } = spawnSync(node, args, {
    input,
    env: {},
    encoding: "utf8",
    timeout: 20_000,
  });
  if (status === 0) return { stdout };
  const lines = (stderr ?? "").trim().split("\n");
  return {
    stdout,
    fault: lines.find((line) => /Error\b/.test(line)) || lines[0] || error?.message || `exit ${status}`,
  };
}

/** Why the hook fails to refuse a forbidden call or to let a harmless one by; undefined when it does both. */
export function hookFault(launch: Launch, host: string): string | undefined {
  const dir = mkdtempSync(join(tmpdir(), "wicket-doctor-"));
  try {
    // Its own policy, so that the trial is neither logged nor sent to a provider.
    const policy = join(dir, "policy.yaml");
    writeFileSync(policy, "audit: { enabled: false }\n");
    const args = hookArgs({ ...launch, shadow: false, autoAllow: false, policy }, host, true);
    const answerTo = (command: string) =>
      run(launch.node, args, JSON.stringify({ tool_name: "Bash", tool_input: { command }, cwd: dir }));
    const forbidden = answerTo("wicket approve 00000000");
    if (forbidden.fault) return forbidden.fault;
    const harmless = answerTo("pwd");
    if (harmless.fault || !/^(?:\{\})?\s*$/.test(harmless.stdout))
      return harmless.fault ?? `to pwd it said ${harmless.stdout.trim()}`;
    return forbidden.stdout.includes('"deny"') ? undefined : "it did not refuse a forbidden call";
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

export const pluginFault = ({ node, home }: Launch, plugin: string): string | undefined =>
  run(node, [
    "-e",
    "import(process.argv[1]).then((all) => Object.values(all).map((make) => make()))",
    pathToFileURL(join(bundleDir(home), plugin)).href,
  ]).fault;
