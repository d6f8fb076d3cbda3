import type { Call } from "../../core/call.ts";
import { isFields } from "../../core/fields.ts";
import { messageOf } from "../../core/input-error.ts";
import { shellQuote } from "../../core/tools.ts";
import { HOME_FOLDER, resolve } from "../../effects/paths/place.ts";
import { examine, fingerprint } from "../../engine/engine.ts";
import { codeOf, type Refusal } from "../../state/approval-format.ts";
import type { LivePolicy } from "../../state/live-policy.ts";
import { KEPT_MS, SESSION_FILE, stemOf } from "../../state/session-format.ts";
import type { Answer } from "../live/answer.ts";
import {
  answerAndRecord,
  answerFailure,
  asEnforced,
  judgementOf,
  needsApproval,
  type Records,
  type Request,
} from "../live/enforce.ts";
import { recordRefusal, takeApproval } from "./approvals.ts";
import { AuditParts } from "./audit.ts";
import type { Host, ToolCheck } from "./claude.ts";
import { FetchedDisk } from "./disk.ts";
import { ignore, removeOlder } from "./files.ts";
import type { Home } from "./home.ts";
import type { Settings } from "./manifest.ts";
import { Outbox } from "./outbox.ts";
import { ModStage } from "./second-stage.ts";
import { Session } from "./session.ts";

/** What `LiveGate` is to the hook, with its state in memory and its files written behind the verdict. */
export class ModGate {
  readonly outbox: Outbox;
  readonly #audit: AuditParts;
  readonly #disk: FetchedDisk;
  readonly #stage: ModStage;
  #session?: { readonly id: string; readonly opened: Promise<Session> };

  constructor(
    private readonly host: Host,
    readonly home: Home,
    private readonly settings: Settings,
  ) {
    this.outbox = new Outbox(host);
    this.#audit = new AuditParts(this.outbox);
    this.#disk = new FetchedDisk(host.fs);
    this.#stage = new ModStage(host, home, settings);
  }

  async policy(): Promise<LivePolicy> {
    const live = await this.home.policy();
    const { mode } = this.settings;
    return mode === "enforce" || mode === "shadow" ? { ...live, policy: { ...live.policy, mode } } : live;
  }

  /** `/clear` and `/resume` change the conversation without starting the mod again. */
  session(id: string): Promise<Session> {
    if (this.#session?.id !== id) this.#session = { id, opened: this.#open(id) };
    return this.#session.opened;
  }

  async #open(id: string): Promise<Session> {
    const { fs, session: current } = this.host;
    const [{ policy }, info] = await Promise.all([this.policy(), current.info().catch(ignore)]);
    const dir = this.home.ledgerDir(policy);
    const saving = {
      outbox: this.outbox,
      path: `${dir}/${stemOf(id)}.mod.events`,
      maxEvents: policy.ledger.max_events,
    };
    const session = new Session(id, info?.transcriptPath || undefined, saving);
    await this.outbox.flush().catch(ignore);
    await Promise.all([session.restore(fs), session.catchUp(fs)]);
    if (session.task.recent.length === 0) void removeOlder(fs, dir, SESSION_FILE, KEPT_MS).catch(ignore);
    return session;
  }

  /** Judges a call and records the decision. `host` is the handler's own, which knows a subagent's folder. */
  async check(host: Host, event: ToolCheck, permissionMode?: string) {
    const [startedMs, started] = [Date.now(), performance.now()];
    const [live, cwd, projectDir, session] = await Promise.all([
      this.policy(),
      host.session.cwd(),
      host.session.root(),
      host.session.id().then((id) => this.session(id)),
    ]);
    await session.catchUp(host.fs);
    const { tool, input, tool_use_id: id } = event;
    const call: Call = { id, tool, input: isFields(input) ? input : {}, cwd, permissionMode };
    const request: Request = {
      ...live,
      call,
      startedMs,
      elapsedMs: () => performance.now() - started,
      home: this.home.dir,
      host: "mod",
      canAsk: event.approver !== undefined,
      session: session.id,
      agent: event.agentId,
      transcript: session.transcript === undefined ? undefined : { path: session.transcript },
    };
    const refusals: Refusal[] = [];
    const records = this.#records(request, session, refusals);
    let answer: Answer;
    try {
      if (!isFields(input)) throw new Error("the call's input is not an object");
      answer = answerAndRecord(request, records, await this.#judge(host, request, session, projectDir), projectDir);
    } catch (error) {
      answer = answerFailure(request, records, error);
    }
    // A stop waits for a person anyway, so it may wait for the disk.
    if (answer.verdict !== "allow") await this.outbox.flush().catch(ignore);
    for (const refusal of refusals)
      await recordRefusal(host.fs, this.home.dir, refusal).catch(() => {
        answer = { ...answer, reason: refusal.reason };
      });
    return { answer, session, live };
  }

  async #judge(host: Host, request: Request, { task, ledger }: Session, projectDir: string) {
    const { call, policy } = request;
    const { home } = this;
    const homeDir = HOME_FOLDER.test(resolve(projectDir, "/")) ? undefined : home.person;
    const context = { task, ledger, projectDir, homeDir, gateDir: home.dir };
    const examination = await this.#disk.run((disk) => examine(call, { ...context, disk }, policy));
    const reading = request.fault === undefined ? await this.#stage.read(host, examination, policy) : undefined;
    const judgement = judgementOf(request, examination, reading);
    if (this.outbox.isStuck && judgement.decision.verdict === "allow") {
      await this.outbox.flush().catch((error) => {
        throw new Error(`its records cannot be written: ${messageOf(error)}`);
      });
    }
    const approved =
      needsApproval(request, judgement) && (await takeApproval(host.fs, home.dir, fingerprint(judgement)));
    return asEnforced(request, judgement, approved);
  }

  #records({ policy }: Request, session: Session, refusals: Refusal[]): Records {
    const { dir, auditPath } = this.home;
    return {
      log: (row) => this.#audit.add(auditPath(policy), row),
      remember: (event) => session.remember(event),
      refuse: (refusal) => {
        refusals.push(refusal);
        return `wicket approve ${codeOf(refusal.fingerprint)}${this.settings.home ? ` --home ${shellQuote(dir)}` : ""}`;
      },
    };
  }
}
