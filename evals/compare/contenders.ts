import { InputError } from "../../gate/core/input-error.ts";
import { loadPolicy } from "../../gate/state/policy/load.ts";
import { readRecording } from "../recording/file.ts";
import { requireDecidable } from "../recording/redecide.ts";
import { windowAmongPaths } from "../windows/window.ts";
import type { Contender } from "./compare.ts";

/** Each recording as it was made, followed by the same recording under each policy. Named by their paths. */
export async function contendersOf(
  recordingPaths: readonly string[],
  policyPaths: readonly string[],
): Promise<Contender[]> {
  if (recordingPaths.length === 1 && policyPaths.length === 0) {
    throw new InputError("There is nothing to compare with. Give a second recording, or --policy FILE.");
  }
  const policies = policyPaths.map((path) => ({ path, policy: loadPolicy(path) }));
  const contenders: Contender[] = [];
  for (const name of recordingPaths) {
    const recording = await readRecording(windowAmongPaths(name)?.recordingPath ?? name);
    contenders.push({ name, recording });
    for (const { path, policy } of policies) {
      requireDecidable(recording.header, policy, `${path} on ${name}`);
      contenders.push({ name: recordingPaths.length > 1 ? `${name} + ${path}` : path, recording, policy });
    }
  }
  return contenders;
}
