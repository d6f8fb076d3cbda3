// What `init` and `doctor` do for a provider that is the person's own client.
import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import type { Policy } from "../../core/policy.ts";
import { isClient } from "../../providers/routes.ts";
import { keysIn } from "../../state/env-file.ts";
import { keysPath } from "../../state/home.ts";
import { apartFromProject } from "../claude-code/project-settings.ts";
import { CLIENTS, launchOf, programIn, variablesFor } from "../clients/launch.ts";
import { type Diagnosis, note, ok, problem } from "../doctor/diagnosis.ts";
import { type Change, readUserFile } from "./user-file.ts";

const SECRET = /KEY|TOKEN|SECRET|HEADERS/;

/** Saves where the client is and how it reaches its model, since the hook trusts no variable. Never a key. */
export function planClient(home: string, { backend }: Policy): (Change & { readonly name: string }) | undefined {
  if (!isClient(backend.provider)) return undefined;
  const client = CLIENTS[backend.provider];
  const path = keysPath(home);
  const before = readUserFile(path);
  const saved = keysIn(before);
  // This may be a shell inside a session, which has the project's variables.
  const { variables } = apartFromProject(process.cwd(), home);
  const added = Object.entries({
    [client.pathName]: programIn(client, variables.PATH),
    ...variablesFor(client, variables),
  }).filter(([name, value]) => value && value !== saved[name] && !SECRET.test(name) && !/['\r\n]/.test(value));
  if (added.length === 0) return undefined;
  const kept = (before ?? "").split("\n").filter((line) => !added.some(([name]) => name in keysIn(line)));
  const after = [kept.join("\n").trimEnd(), ...added.map(([name, value]) => `${name}='${value}'`)].filter(Boolean);
  return { path, before, after: `${after.join("\n")}\n`, name: added.map(([name]) => name).join(", ") };
}

/** What the person takes on by naming a client; or, with no model named, that they could. */
export function clientLines(home: string, { backend: { provider } }: Policy): string[] {
  if (provider === "builtin") return clientOffers().flatMap((one) => ("mend" in one ? [one.text, one.mend] : []));
  if (!isClient(provider)) return [];
  const found = clientCheck(home, provider);
  return [
    `${provider}: before Wicket asks you, it asks a model through your own ${CLIENTS[provider].title}.`,
    "It sends the few calls in doubt, with excerpts of your prompts, the agent's proposals, approved plans",
    "and earlier calls, all redacted, and never a file's contents or a tool's output.",
    "This uses your quota, and your plan's terms apply. To stop: wicket init --provider builtin",
    ...("mend" in found ? [found.text, found.mend] : []),
  ];
}

export const clientOffers = (): Diagnosis[] =>
  Object.entries(CLIENTS)
    .filter(([, client]) => programIn(client, process.env.PATH))
    .map(([provider, { title }]) =>
      note(
        `Your ${title} could spare you needless questions, with no key, from your plan's quota.`,
        `To opt in: wicket init --provider ${provider}`,
      ),
    );

/** The client says whether it is logged in, as the hook would start it. No model is asked. */
export function clientCheck(home: string, provider: keyof typeof CLIENTS): Diagnosis {
  const client = CLIENTS[provider];
  const { command, keyName, loginStatus } = client;
  const { program, variables } = launchOf(client, home);
  if (!program) return problem(`${command} was not found.`, `Install it, and run: wicket init --provider ${provider}`);
  const isReady =
    keyName in variables ||
    spawnSync(program, loginStatus, { cwd: tmpdir(), env: variables, stdio: "ignore", timeout: 20_000 }).status === 0;
  if (isReady) return ok(`The provider is ${provider}, through ${program}, on your quota. No request was sent.`);
  return problem(
    `${program} is not logged in, so each call in doubt is an ask.`,
    `Log in to it. A key in your shell is not passed on: to use one, add ${keyName}=... to ${keysPath(home)}.`,
  );
}
