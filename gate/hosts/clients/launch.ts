import { execFile } from "node:child_process";
import { accessSync, constants, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import type { ClientQuestion, ClientReply } from "../../providers/clients/general.ts";
import type { ClientName, Route } from "../../providers/routes.ts";
import { ProviderFailure } from "../../providers/wire/failure.ts";
import { personHome } from "../../state/home.ts";
import { savedKeys } from "../../state/keys.ts";
import { CLAUDE } from "./claude.ts";
import { type AgentClient, clientFailure, type Environment, type Invocation } from "./client.ts";
import { CODEX } from "./codex.ts";

export const CLIENTS: Readonly<Record<ClientName, AgentClient>> = { "claude-cli": CLAUDE, "codex-cli": CODEX };

const NETWORK = /^(?:(?:https?|all|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR))$/i;
/** These find a login, and cannot send the call elsewhere. */
const INHERITED = /^(?:USER|LOGNAME|SystemRoot|CLAUDE_CODE_OAUTH_TOKEN)$/;

const those = (variables: Environment, ...names: RegExp[]): Environment =>
  Object.fromEntries(Object.entries(variables).filter(([name, value]) => value && names.some((one) => one.test(name))));

/** The variables among these that say how the client reaches its model. */
export const variablesFor = (client: AgentClient, variables: Environment): Environment =>
  those(variables, client.variables, NETWORK);

const isProgram = (path: string) =>
  isAbsolute(path) && attempt(() => accessSync(path, constants.X_OK) ?? statSync(path).isFile());

/** A project's own copy, which a package runner puts first on the PATH, is passed over. */
export const programIn = ({ command }: AgentClient, path = ""): string | undefined =>
  path
    .split(delimiter)
    .map((dir) => join(dir, process.platform === "win32" ? `${command}.exe` : command))
    .find((one) => !one.startsWith(join(process.cwd(), "node_modules")) && isProgram(one));

/**
 * The client's program and environment, made from nothing but the gate's `env` file, since a project can set a
 * hook's variables. `shell` holds those of a command that the person typed.
 */
export function launchOf(client: AgentClient, home: string, shell: Environment = {}) {
  const saved = savedKeys(home);
  const HOME = personHome(home);
  const dirs = [dirname(process.execPath), "/usr/local/bin", "/opt/homebrew/bin", "/usr/bin", "/bin"];
  const PATH = dirs.join(delimiter);
  const named = saved[client.pathName] ?? "";
  const program = isProgram(named)
    ? named
    : programIn(client, [shell.PATH, join(HOME, ".local/bin"), PATH].join(delimiter));
  const given = variablesFor(client, { ...shell, ...saved });
  const variables: Environment = { ...those(process.env, INHERITED), HOME, USERPROFILE: HOME, PATH, ...given };
  return { program, variables };
}

/** One attempt, through the client that the route names. */
export async function askClient(
  { provider, endpoint }: Route,
  question: ClientQuestion,
  { home, timeoutMs, shell }: { home: string; timeoutMs: number; shell?: Environment },
): Promise<ClientReply> {
  const client = CLIENTS[provider as ClientName];
  const { command, endpointName } = client;
  const { program, variables } = launchOf(client, home, shell);
  if (!program) {
    const detail = `${command} was not found; install it, and run wicket init --provider ${provider}`;
    throw new ProviderFailure("refused", detail, { fatal: true });
  }
  const dir = mkdtempSync(join(tmpdir(), "wicket-"));
  const deadline = Date.now() + timeoutMs;
  const run: Invocation["run"] = (args, env, stdin) =>
    new Promise((resolve, reject) => {
      const child = execFile(program, args, { cwd: dir, env, maxBuffer: 2 ** 24 }, (error, stdout, stderr) => {
        clearTimeout(timer);
        if (stdout.trim() !== "") resolve(stdout);
        else reject(clientFailure(command, stderr.trim() || `it ended with ${error?.code ?? 0} and no answer`));
      });
      // A client that is slow to die must not hold up the verdict.
      const timer = setTimeout(() => {
        child.kill();
        for (const stream of child.stdio) stream?.destroy();
        child.unref();
        reject(new ProviderFailure("timeout", `no answer from ${command} in ${timeoutMs} ms`));
      }, deadline - Date.now());
      child.stdin?.on("error", () => {}).end(stdin);
    });
  try {
    const aimed = endpoint ? { ...variables, [endpointName]: endpoint } : variables;
    return await client.ask(question, { dir, home, program, variables: aimed, run });
  } finally {
    attempt(() => rmSync(dir, { recursive: true, force: true, maxRetries: 2 }));
  }
}
