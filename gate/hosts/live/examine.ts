import type { Call } from "../../core/call.ts";
import type { Policy } from "../../core/policy.ts";
import { HOME_FOLDER, resolve } from "../../effects/paths/place.ts";
import { type Context, type Examination, examine } from "../../engine/engine.ts";
import { LIVE_DISK } from "../../state/disk.ts";
import { personHome } from "../../state/home.ts";

/** Examines a call with all that this machine knows around it. */
export function examineLive(call: Call, context: Context, home: string, policy: Policy): Examination {
  // Where it can, the engine infers the home as it does in a replay, and no variable can mislead it.
  const homeDir = HOME_FOLDER.test(resolve(context.projectDir ?? call.cwd, "/")) ? undefined : personHome(home);
  return examine(call, { ...context, disk: LIVE_DISK, homeDir, gateDir: home }, policy);
}
