import { messageOf } from "../../core/input-error.ts";
import { printable } from "../../core/redact.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import type { Outcome } from "../../session/ledger.ts";
import type { LivePolicy } from "../../state/policy/broken.ts";
import { codeInPrompt } from "../../state/session/approvals.ts";
import { ignore } from "../../state/storage.ts";
import { claudeCodeToolEvents } from "../claude-code/dialogue.ts";
import { approveByCode, hear } from "../live/prompt.ts";
import { warmUp } from "../live/warm-up.ts";
import { said } from "../transcripts/dialogue.ts";
import type { Classic, ClaudeCalls, Events, Permission, Sender, ToolCheck } from "./claude.ts";
import { ModGate, type OpenSession } from "./gate.ts";
import { Home } from "./home.ts";
import type { Settings } from "./manifest.ts";
import { BOTH_INSTALLED, hookIsInstalled, statusLine, summary } from "./notices.ts";

/** Typed here, sent from the person's phone, or given to a headless run. Other prompts come from machines. */
const isPerson = ({ kind }: Sender) => kind === "composer" || kind === "bridge" || kind === "sdk";

/** A mod has the last word, even over the user's deny rules, so it never returns less than the host's own verdict. */
const stricterOf = (own: Permission, hosts: Permission): Permission =>
  own.decision === "allow" || hosts.decision === "deny" ? hosts : own;

/** Answers Claude Code's events. */
export class Mod {
  readonly #settings: Settings;
  #gate?: Promise<ModGate>;
  #session?: OpenSession;
  #permissionMode?: string;
  #isShadow: boolean;
  #trouble?: string;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#isShadow = settings.mode === "shadow";
  }

  async start(host: ClaudeCalls): Promise<void> {
    await this.refresh(host);
    warmUp();
    if (await hookIsInstalled(host)) host.ui.log(BOTH_INSTALLED);
    if ((await host.session.info()).isWorkspaceRemote)
      host.ui.log("Wicket cannot gate this session from here: its tools run on another machine. Install it there.");
  }

  /** Draws the status line for the conversation that is now open. */
  async refresh(host: ClaudeCalls): Promise<void> {
    try {
      const { gate, session } = await this.#open(host);
      this.#show(host, await gate.policy(), session);
    } catch (error) {
      this.#warn(host, messageOf(error));
    }
  }

  async end(): Promise<void> {
    await (await this.#gate)?.outbox.flush();
  }

  /** Judges while Claude Code makes its own check, which takes longer, so that the two times do not add up. */
  async check(host: ClaudeCalls, event: ToolCheck, hostsCheck: () => Promise<Permission>): Promise<Permission> {
    const opening = this.#gateOf(host);
    const judging = opening.then((gate) => gate.check(host, event, this.#permissionMode));
    // Our own questions to the host go first, or they would wait behind its check.
    const [hosts] = await Promise.all([opening.then(hostsCheck, hostsCheck), judging.catch(ignore)]);
    try {
      const { answer, session, live } = await judging;
      const { verdict, reason, row, shown } = answer;
      this.#session = session;
      if (row && row.source !== "ungated") session.counts[row.verdict]++;
      this.#show(host, live, session, row?.latencyMs);
      // When Claude Code would have asked anyway, its dialog leaves our reason out, so it goes just above.
      if (shown || (verdict === "ask" && hosts.decision === "ask")) host.ui.log(reason);
      if (hosts.decision === "deny" && event.tool_use_id)
        await session.stored.ledger.settle([event.tool_use_id], "denied");
      return stricterOf({ decision: verdict, reason }, hosts);
    } catch (error) {
      this.#warn(host, messageOf(error));
      return this.#fail(messageOf(error), hosts);
    }
  }

  /** For a check that Claude Code gave up on. */
  overrun(hosts: Permission): Permission {
    return this.#fail("it failed or ran out of time", hosts);
  }

  #fail(cause: string, hosts: Permission): Permission {
    const reason = `Wicket could not judge this call: ${printable(cause)}.`;
    return this.#isShadow ? hosts : stricterOf({ decision: "ask", reason }, hosts);
  }

  /** Only the events of settings hooks carry the permission mode. A subagent may have one of its own. */
  noteMode({ permission_mode, agent_id }: Classic): void {
    if (permission_mode && !agent_id) this.#permissionMode = permission_mode;
  }

  async settle(event: Classic, calls: readonly { readonly tool_use_id: string }[], outcome: Outcome): Promise<void> {
    this.noteMode(event);
    const ids = calls.map(({ tool_use_id }) => tool_use_id);
    await this.#session?.stored.ledger.settle(ids, outcome);
  }

  async ran(host: ClaudeCalls, event: Events["classic.PostToolUse"]): Promise<void> {
    await this.settle(event, [event], "confirmed");
    if (!event.agent_id) await this.#hear(host, claudeCodeToolEvents(event.tool_name ?? "", event.tool_response));
  }

  async stop(host: ClaudeCalls, event: Events["classic.Stop"]): Promise<void> {
    if (!event.agent_id) await this.#hear(host, said("message", event.last_assistant_message));
  }

  async prompt(host: ClaudeCalls, { text, origin, isMeta }: Events["prompt.submit"]): Promise<void> {
    if (!isMeta && isPerson(origin)) await this.#hear(host, [{ type: "prompt", text }]);
  }

  async #hear(host: ClaudeCalls, events: readonly DialogueEvent[]): Promise<void> {
    if (events.length === 0) return;
    const { gate, session } = await this.#open(host);
    const { place, transcript, stored } = session;
    const notice = await hear(place, (await gate.policy()).policy, { events, cwd: "", transcript }, stored);
    if (notice !== undefined) host.ui.log(notice);
  }

  /** What `/wicket` prints. */
  async command(host: ClaudeCalls, { args, origin }: Events["command.run"]): Promise<string> {
    try {
      const { gate, session } = await this.#open(host);
      const code = codeInPrompt(`wicket ${args.trim()}`);
      if (code !== undefined)
        return isPerson(origin) ? await approveByCode(session.place, code) : "Only the person can approve a call.";
      if (args.trim() !== "")
        return "Use /wicket for a summary, or /wicket approve CODE to let a refused call through.";
      const { policy, fault } = await gate.policy();
      await gate.outbox.flush();
      const text = await summary(host.fs, gate.home.auditPath(policy), session.counts, policy);
      return fault === undefined ? text : `The policy is broken: ${printable(fault)}\n\n${text}`;
    } catch (error) {
      return `Wicket has no summary to show: ${printable(messageOf(error))}`;
    }
  }

  #gateOf(host: ClaudeCalls): Promise<ModGate> {
    this.#gate ??= Home.find(host, this.#settings).then((home) => new ModGate(host, home, this.#settings));
    return this.#gate;
  }

  async #open(host: ClaudeCalls) {
    const gate = await this.#gateOf(host);
    return { gate, session: await gate.session(await host.session.id()) };
  }

  #show(host: ClaudeCalls, { policy, fault }: LivePolicy, { counts }: OpenSession, latencyMs?: number): void {
    this.#isShadow = policy.mode === "shadow";
    if (fault === undefined) {
      this.#trouble = undefined;
      host.ui.status(statusLine(counts, policy, latencyMs));
    } else this.#warn(host, `the policy is broken: ${fault}`);
  }

  /** Once for each trouble. The status line keeps saying so. */
  #warn(host: ClaudeCalls, trouble: string): void {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    const result = this.#isShadow ? "nothing is judged" : "every call is an ask";
    host.ui.status(`cannot judge, so ${result}`);
    host.ui.log(`Wicket cannot judge calls, so ${result} until this is mended: ${printable(trouble)}`);
  }
}
