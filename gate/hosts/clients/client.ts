import type { ClientQuestion, ClientReply } from "../../providers/clients/general.ts";
import { ProviderFailure } from "../../providers/wire/failure.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** One use of a client's program. */
export interface Invocation {
  /** An empty private folder, which is removed afterwards. */
  readonly dir: string;
  /** The gate's own folder. */
  readonly home: string;
  readonly program: string;
  readonly variables: Environment;
  /** Gives what the program printed, whatever its exit status. Throws if that is nothing, or late. */
  run(args: readonly string[], variables: Environment, stdin?: string): Promise<string>;
}

/** The person's own agent, used for one plain call with no tools. */
export interface AgentClient {
  readonly title: string;
  readonly command: string;
  /** The variable in the gate's `env` file that holds the program's path. */
  readonly pathName: string;
  readonly endpointName: string;
  readonly keyName: string;
  /** The variables that it may be handed. */
  readonly variables: RegExp;
  /** Exits 0 when the client is logged in. */
  readonly loginStatus: readonly string[];
  ask(question: ClientQuestion, invocation: Invocation): Promise<ClientReply>;
}

/** A client would run a leading `/command`, and replace `@file` or `$skill` with its text. The prompt is JSON, so escapes keep its meaning. */
export const inert = (prompt: string): string =>
  `The JSON:\n${prompt.replaceAll("@", "\\u0040").replaceAll("$", "\\u0024")}`;

export function clientFailure(command: string, message: string, status?: number): ProviderFailure {
  const detail = `${command}: ${message}`;
  if (status === 401 || /not logged in|\b401\b|sign in again/i.test(message))
    return new ProviderFailure("bad-key", `${detail} Log in to ${command}`, { fatal: true });
  if (status === 429 || /\b429\b|(?:usage|rate) limit|quota|credit balance/i.test(message))
    return new ProviderFailure("quota", detail, { fatal: true });
  return new ProviderFailure("unreachable", detail);
}
