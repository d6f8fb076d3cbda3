// The part of the built gate that takes in what was said. It imports nothing from Node, so the mod shares it.
import { messageOf } from "../../core/input-error.ts";
import type { Policy } from "../../core/policy.ts";
import { printable } from "../../core/printable.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { ownWords } from "../../session/own-words.ts";
import { Approvals, codeInPrompt } from "../../state/session/approvals.ts";
import type { Transcript } from "../../state/session/dialogue.ts";
import type { SessionPlace } from "../../state/session/files.ts";
import { StoredSession } from "../../state/session/session.ts";
import { ignore } from "../../state/storage.ts";
import { turnEvents } from "../transcripts/dialogue.ts";

/** Takes in what was said. Returns a notice for the person: of an approval, or of words that could not be kept. */
export async function hear(
  place: SessionPlace,
  policy: Policy,
  said: { readonly events: readonly DialogueEvent[]; readonly cwd: string; readonly transcript?: Transcript },
  open?: StoredSession,
): Promise<string | undefined> {
  const session = open ?? new StoredSession(place);
  const events = said.events.flatMap((event) => (event.type === "prompt" ? turnEvents(event.text) : event));
  const notices: string[] = [];
  try {
    if (policy.include_task_context) {
      await session.dialogue.add(events, said.cwd);
      // Folded now, while no call is waiting.
      await session.read(policy, said.cwd, said.transcript).catch(ignore);
      if (!open) session.ledger.close();
    }
  } catch (error) {
    const cause = printable(messageOf(error));
    if (events.some(({ type }) => type !== "message"))
      notices.push(`Wicket could not store what you said (${cause}). Mend that, then repeat any limit that you set.`);
  }
  for (const event of events) {
    const code = event.type === "prompt" ? codeInPrompt(ownWords(event.text) ?? "") : undefined;
    if (code !== undefined) notices.push(await approveByCode(place, code));
  }
  return notices.join(" ") || undefined;
}

/** Says what came of it. */
export const approveByCode = ({ storage, home }: SessionPlace, code: string): Promise<string> =>
  new Approvals(storage, home)
    .approve(code)
    .then(({ summary }) => `Wicket will let this through once: ${summary}`, messageOf);
