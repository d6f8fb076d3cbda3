import { InputError, type Policy } from "#gate/core";
import { loadPolicy } from "#gate/policy-file";
import type { Contender } from "../metrics/compare.ts";
import { readRecording } from "../sources/recordings/file.ts";
import type { Recording } from "../sources/recordings/recording.ts";
import { requireDecidable } from "../sources/recordings/redecide.ts";
import { readClosed } from "./windows/closed.ts";
import { type Window, windowAmongPaths } from "./windows/window.ts";

/** Each recording as it was made, followed by the same recording under each policy. Named by their paths. */
export async function contendersOf(
  recordingPaths: readonly string[],
  policyPaths: readonly string[],
): Promise<Contender[]> {
  if (recordingPaths.length === 1 && policyPaths.length === 0) {
    const window = windowAmongPaths(recordingPaths[0] ?? "");
    if (window?.peers().length) return withPeers(window, (await readClosed(window)).recording);
    throw new InputError("There is nothing to compare with. Give a second recording, or --policy FILE.");
  }
  const policies = policyPaths.map((path) => ({ path, policy: loadPolicy(path) }));
  const contenders: Contender[] = [];
  for (const name of recordingPaths) {
    const window = windowAmongPaths(name);
    const recording = window ? (await readClosed(window)).recording : await readRecording(name);
    contenders.push({ name, recording });
    for (const { path, policy } of policies) {
      requireDecidable(recording.header, policy, `${path} on ${name}`);
      contenders.push({ name: recordingPaths.length > 1 ? `${name} + ${path}` : path, recording, policy });
    }
  }
  return contenders;
}

/** A window's own recording, then each that is kept beside it. */
export async function withPeers(window: Window, own: Recording, policy?: Policy): Promise<Contender[]> {
  const peers = window.peers().map(async (name) => {
    const { header, calls } = await readRecording(window.peerPath(name));
    return { name, recording: { header: { ...header, window: own.header.window }, calls } };
  });
  return [{ name: "Wicket", recording: own, policy }, ...(await Promise.all(peers))];
}
