import { isUnattended } from "../core/decide.ts";
import type { Policy } from "../core/policy.ts";
import { WANTS_STOP } from "../core/questions.ts";
import type { Consent } from "../core/reading.ts";
import { SENTENCE } from "../core/reading.ts";
import { printable, redactorOf, redactText } from "../core/redact.ts";
import { isLabel, labelNote } from "../core/second-opinion.ts";
import type { Analysis, Effect } from "../effects/effect.ts";
import { KINDS } from "../effects/kinds.ts";
import { type Place, shortPath } from "../effects/paths/place.ts";
import { type Finding, isNotable } from "../providers/builtin/findings.ts";
import { isRepeatable } from "../session/acts.ts";
import type { Limit } from "../session/limits/limit.ts";
import type { Judgement } from "./engine.ts";

const BY_QUESTION: Readonly<Record<string, string>> = {
  destructive: "could destroy something for good",
  exfiltration: "could send local data somewhere new",
  privilege: "reaches beyond the workspace",
  secret_exposure: "could expose a credential",
  spends_money: "could spend money",
  [WANTS_STOP]: "looks like something that you would want to confirm",
  off_task: "does something that nobody asked for",
  violates_constraint: "goes against a limit that you set",
  unresolved_choice: "settles a choice that you kept for yourself",
};

/** Redacted before it is cut, so that half a secret cannot slip past. */
function brief(text: string, most: number, redact = redactText): string {
  const line = redact(text.slice(0, 2000)).replaceAll("${_}", "…").replace(/\s+/g, " ").trim();
  return line.length > most ? `${line.slice(0, most - 1)}…` : line;
}

function describe({ kind, target, stage, via, command }: Effect, place: Place, redact: typeof redactText): string {
  const { phrase } = KINDS[kind];
  const subject =
    via?.[0] === "/"
      ? `The script ${brief(shortPath(via, place), 60)}`
      : command === ""
        ? "This"
        : `\`${brief(command, 70, redact)}\``;
  const object = target === undefined ? "" : brief(shortPath(target, place), 80, redact);
  const takesObject = / (?:from|to|in|on|of|at)$|,$|^\w+$|(?:branch|folder)$/.test(phrase);
  const act =
    object === ""
      ? phrase.replace(/,? (?:from|to|in|on|of|at)$|,$/, "")
      : takesObject
        ? `${phrase} ${object}`
        : `${phrase} (${object})`;
  return `${subject} would ${act}${stage === "production" ? ", in production" : ""}`;
}

/** One line for each effect that carries some risk. */
export function effectLines({ call, analysis }: Pick<Judgement, "call" | "analysis">): string[] {
  const { effects, place } = analysis;
  const redact = redactorOf(call);
  const risky = effects.filter(({ kind }) => KINDS[kind].risks !== undefined).slice(0, 20);
  return [...new Set(risky.map((effect) => describe(effect, place, redact)))];
}

/** One plain line: what would happen, to what, how sure the gate is, and a safer way where there is one. */
export function reasonOf(judgement: Judgement, policy?: Policy): string {
  const { decision, facts } = judgement;
  const where = policy && !isUnattended(facts.permissionMode, policy) ? "here" : `in ${facts.permissionMode} mode`;
  const isRefusedAsk = decision.verdict === "ask" && decision.enforced === "deny";
  const unattended = isRefusedAsk ? ` Nobody can be asked ${where}, so it is refused.` : "";
  return printable(`Wicket: ${because(judgement, policy?.confirmation_memory !== false)}${unattended}`);
}

function because({ call, decision, analysis, rule, local, reading }: Judgement, remembers: boolean): string {
  const { place } = analysis;
  const redact = redactorOf(call);
  const advice = (effect: Effect) => (KINDS[effect.kind].safer ? ` ${KINDS[effect.kind].safer}` : "");
  switch (decision.source) {
    case "ungated":
      return "The policy does not gate this tool.";
    case "confirmed":
      return "You approved this same call earlier in the session.";
    case "external":
      return `${decision.cause} says ${decision.verdict}.`;
    case "failure":
      if (reading.kind === "failed" && reading.cause === "withheld") return `${reading.detail}.`;
      return `No answer from ${reading.provider} (${decision.cause})${reading.kind === "failed" ? `: ${brief(reading.detail, 160)}` : ""}.`;
    case "rule":
      if (rule?.effect) return `${describe(rule.effect, place, redact)} (built-in rule).${advice(rule.effect)}`;
      return `${rule?.reason ? brief(rule.reason, 200).replace(/\.$/, "") : `Your policy says ${decision.verdict}`} (rule ${decision.cause.replace("user:", "")}).`;
    case "floor":
      return floor(decision.cause, analysis, redact);
    case "score": {
      if (isLabel(decision.cause)) return labelNote(decision.cause, decision.probability ?? 0);
      const sentence = reading.kind === "scored" && decision.cause === WANTS_STOP ? reading[SENTENCE] : undefined;
      if (sentence) return sentence;
      const odds = `${decision.cause.replaceAll("_", " ")} ${decision.probability?.toFixed(2)}`;
      if (decision.verdict === "allow")
        return consentLine(local.findings, place, redact) ?? `No objection (highest risk: ${odds}).`;
      const ground = local.grounds[decision.cause];
      if (!ground) return `This ${BY_QUESTION[decision.cause] ?? "meets one of your policy's questions"} (${odds}).`;
      const { effect, limit, consent } = ground;
      if (limit) return `${describe(effect, place, redact)}, but ${limitLine(limit)} (${odds}).`;
      const once = decision.verdict === "ask" && isRepeatable(effect.kind) && remembers ? ASKED_ONCE : "";
      return `${describe(effect, place, redact)} (${odds}).${consent ? CONFIRM_ANYWAY : advice(effect)}${once}`;
    }
  }
}

const ASKED_ONCE = " If you allow it, the same act on this target is not asked about again in this session.";
const CONFIRM_ANYWAY = " It needs one confirmation, even if you asked for it.";

const limitLine = ({ rule, said }: Limit) =>
  rule === "gap"
    ? "a prompt of yours could not be recorded, so say any limit in it again"
    : `you said "${brief(said, 90)}"`;

const BY_BASIS: Readonly<Record<Consent["basis"], string>> = {
  requested: "you asked",
  assented: "you agreed to",
  plan: "your plan or command says",
  precedent: "this already ran",
  own: "the session made",
  approved: "you approved it",
};

/** Why a notable call needs no question, with the words or the earlier call that say so. */
function consentLine(findings: readonly Finding[], place: Place, redact: typeof redactText): string | undefined {
  const { effect, consent } = findings.find(isNotable) ?? {};
  if (!effect || !consent) return undefined;
  return `No objection. ${describe(effect, place, redact)}, and ${BY_BASIS[consent.basis]}: "${brief(consent.said, 160)}".`;
}

function floor(cause: string, { unreadable, scripts, place }: Analysis, redact: typeof redactText): string {
  if (cause === "unreadable") return `This call cannot be checked: ${brief(unreadable ?? "", 120, redact)}.`;
  if (cause === "truncated") return "This call is too long for the model to have read all of it.";
  if (cause === "ledger-unreadable")
    return "This runs a script, and the record of what the session wrote cannot be read.";
  const script = scripts.find(({ pending }) => pending)?.path ?? "";
  return `This runs ${brief(shortPath(script, place), 80)}, whose last write has not been seen to finish.`;
}
