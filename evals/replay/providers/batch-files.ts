import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { attempt, InputError } from "#gate/core";
import { dig, jsonIn, ProviderFailure, type Route, type Send, type WireRequest } from "#gate/models";
import { Draft } from "../../base/files/draft.ts";
import { ignoreInGit } from "../../base/files/ignore.ts";
import { readJsonLines } from "../../base/files/json-lines.ts";
import { Problems } from "../../base/files/problems.ts";
import { plural } from "../../base/text/format.ts";
import { requestKey } from "./cache.ts";
import type { Channel } from "./exchange.ts";
import { AwaitingAnswers, type ProviderFlags } from "./options.ts";

/** Response bodies by their request's digest. A request that failed, or got no JSON, has none, and so is written again. */
async function answersIn(paths: readonly string[]): Promise<Map<string, unknown>> {
  const answers = new Map<string, unknown>();
  for (const path of paths) {
    const problems = new Problems(path);
    for await (const lines of readJsonLines(path)) {
      for (const { line, record, fault } of lines) {
        if (!record) problems.add(line, `${fault}.`);
        else if (typeof record.custom_id !== "string" || !("response" in record || "error" in record))
          problems.add(line, "a batch's answer needs custom_id and response. Is this the file of requests?");
        else if (attempt(() => jsonIn(String(dig(record, "response", "body", "choices", 0, "message", "content")))))
          answers.set(record.custom_id, dig(record, "response", "body"));
      }
    }
    problems.throwIfAny();
  }
  return answers;
}

async function draftOfRequests(path: string): Promise<Draft> {
  for await (const [first] of existsSync(path) && !path.startsWith("/dev/") ? readJsonLines(path) : []) {
    if (first?.record?.custom_id && first.record.method) break;
    if (first) throw new InputError(`${path}: this is not a file of requests, so it is not replaced. Name another.`);
  }
  if (!path.startsWith("/dev/")) ignoreInGit(dirname(path), [basename(path)]);
  return new Draft(path);
}

/** Requests and answers as files in OpenAI's batch format, in place of a connection. */
export async function batchFiles(route: Route, flags: ProviderFlags): Promise<Channel> {
  if (route.protocol !== "chat" || !route.model)
    throw new InputError("--requests and --answers go with --provider chat and --model NAME.");
  if ((flags.repeat ?? 1) > 1) throw new InputError("A batch holds each request once, so --repeat cannot go with it.");
  const answers = await answersIn(flags.answers ?? []);
  const file = flags.requests === undefined ? undefined : await draftOfRequests(flags.requests);
  const [answered, open] = [new Set<string>(), new Set<string>()];
  const send: Send = async ({ body }) => {
    if (answers.has(requestKey(body))) return answers.get(requestKey(body));
    throw new ProviderFailure("unreachable", "the batch holds no answer to this request");
  };
  return {
    expect({ body }: WireRequest) {
      const id = requestKey(body);
      if (!answers.has(id) && !open.has(id))
        file?.write(`${JSON.stringify({ custom_id: id, method: "POST", url: "/v1/chat/completions", body })}\n`);
      (answers.has(id) ? answered : open).add(id);
    },
    quote() {
      file?.commit();
      const found = `${answered.size} of ${plural(answered.size + open.size, "request")} have an answer.`;
      if (open.size === 0) return found;
      if (file) {
        throw new AwaitingAnswers(
          `${found} Wrote the other ${open.size} to ${file.path}. Run this again with --answers FILE.`,
        );
      }
      if (answered.size > 0) return `${found} The rest count as failed; --requests FILE writes them.`;
      throw new InputError(`${found} Use the calls, policy, --model and Wicket version that wrote the requests.`);
    },
    run: (task) => task(send),
    close: async () => file?.discard(),
  };
}
