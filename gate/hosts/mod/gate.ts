import type { Call } from "../../core/call.ts";
import { isFields } from "../../core/fields.ts";
import { shellQuote } from "../../core/tools.ts";
import type { Verdict } from "../../core/verdict.ts";
import { HOME_FOLDER, resolve } from "../../effects/paths/place.ts";
import { examine } from "../../engine/engine.ts";
import type { LivePolicy } from "../../state/policy/broken.ts";
import type { Transcript } from "../../state/session/dialogue.ts";
import { type SessionPlace, stemOf } from "../../state/session/files.ts";
import { StoredSession } from "../../state/session/session.ts";
import { ignore } from "../../state/storage.ts";
import { claudeCodeTranscript } from "../claude-code/dialogue.ts";
import { answerFailure, type CheckRequest, enforce, type Runtime } from "../live/enforce.ts";
import type { ClaudeCalls, ToolCheck } from "./claude.ts";
import { FetchedDisk } from "./disk.ts";
import type { Home } from "./home.ts";
import type { Settings } from "./manifest.ts";
import { Outbox } from "./outbox.ts";
import { ModStage } from "./second-stage.ts";
import { ModStorage } from "./storage.ts";

/** The session that is open in Claude Code. */
export interface OpenSession {
  readonly id: string;
  readonly place: SessionPlace;
  readonly stored: StoredSession;
  readonly transcript?: Transcript;
  readonly counts: Record<Verdict, number>;
}

/** What `LiveGate` is to the hook, with its state in memory and its files written behind the verdict. */
export class ModGate {
  readonly outbox: Outbox;
  readonly #disk: FetchedDisk;
  readonly #stage: ModStage;
  #session?: { readonly id: string; readonly opened: Promise<OpenSession> };

  constructor(
    private readonly host: ClaudeCalls,
    readonly home: Home,
    private readonly settings: Settings,
  ) {
    this.outbox = new Outbox(host);
    this.#disk = new FetchedDisk(host.fs);
    this.#stage = new ModStage(host, home, settings);
  }

  async policy(): Promise<LivePolicy> {
    const live = await this.home.policy();
    const { mode } = this.settings;
    return mode === "enforce" || mode === "shadow" ? { ...live, policy: { ...live.policy, mode } } : live;
  }

  /** `/clear` and `/resume` change the conversation without starting the mod again. */
  session(id: string): Promise<OpenSession> {
    if (this.#session?.id !== id) this.#session = { id, opened: this.#open(id) };
    return this.#session.opened;
  }

  async #open(id: string): Promise<OpenSession> {
    const { host, home, outbox } = this;
    const [{ policy }, info] = await Promise.all([this.policy(), host.session.info().catch(ignore)]);
    await outbox.flush().catch(ignore);
    const storage = new ModStorage(host.fs, outbox);
    const place = { storage, home: home.dir, dir: home.ledgerDir(policy), stem: `${stemOf(id)}.mod` };
    const transcript = info?.transcriptPath ? { ...claudeCodeTranscript, path: info.transcriptPath } : undefined;
    const stored = new StoredSession(place);
    await stored.read(policy, "", transcript).catch(ignore);
    return { id, place, stored, transcript, counts: { allow: 0, ask: 0, deny: 0 } };
  }

  /** Judges a call and records the decision. `host` is the handler's own, which knows a subagent's folder. */
  async check(host: ClaudeCalls, event: ToolCheck, permissionMode?: string) {
    const [startedMs, started] = [Date.now(), performance.now()];
    const [live, cwd, projectDir, session] = await Promise.all([
      this.policy(),
      host.session.cwd(),
      host.session.root(),
      host.session.id().then((id) => this.session(id)),
    ]);
    const { tool, input, tool_use_id: id } = event;
    const call: Call = { id, tool, input: isFields(input) ? input : {}, cwd, permissionMode };
    const request: CheckRequest = {
      ...live,
      call,
      startedMs,
      elapsedMs: () => performance.now() - started,
      home: this.home.dir,
      host: "mod",
      canAsk: event.approver !== undefined,
      session: session.id,
      agent: event.agentId,
      transcript: session.transcript,
    };
    const runtime = this.#runtime(host, request, session, projectDir);
    const answer = await (isFields(input)
      ? enforce(request, runtime)
      : answerFailure(request, runtime, "the call's input is not an object"));
    // A stop waits for a person anyway, so it may wait for the disk.
    if (answer.verdict !== "allow") await this.outbox.flush().catch(ignore);
    return { answer, session, live };
  }

  #runtime(host: ClaudeCalls, { call, policy }: CheckRequest, session: OpenSession, projectDir: string): Runtime {
    const { home, settings } = this;
    const { stored, transcript, place } = session;
    const homeDir = HOME_FOLDER.test(resolve(projectDir, "/")) ? undefined : home.person;
    return {
      storage: place.storage,
      auditPath: home.auditPath(policy),
      homeFlag: settings.home ? ` --home ${shellQuote(home.dir)}` : "",
      context: async () => ({ ...(await stored.read(policy, "", transcript)), projectDir, homeDir, gateDir: home.dir }),
      remember: (events) => stored.ledger.add(events),
      examine: (context) => this.#disk.run((disk) => examine(call, { ...context, disk }, policy)),
      read: (examination) => this.#stage.read(host, examination, policy),
      bounded: (work) => work(),
    };
  }
}
