import { type Act, actsOf, unslipped } from "./acts.ts";
import { plainLimit, plainRequest, plainVerb, respelt } from "./idioms.ts";
import { isName, termOf, tokensOf } from "./words.ts";

/** `only` confines work to what it names; `reserve` keeps a choice for the person; `assent` is a bare yes. */
export type Mode = "request" | "forbid" | "only" | "reserve" | "assent" | "remark";

export interface Clause {
  readonly mode: Mode;
  readonly acts: ReadonlySet<Act>;
  /** Its verbs, known to us or not: one may be a command's own. */
  readonly verbs: readonly string[];
  /** The words for what is acted on. */
  readonly objects: readonly string[];
  /** It speaks of everything but what the prompt names: "leave the others alone". */
  readonly others: boolean;
  /** Its objects are all the words of an earlier clause, so only some of them name the thing. */
  readonly borrowed?: boolean;
  readonly text: string;
}

const FILLER = new Set(
  `a an the this that these those it its them they their there here my our your me us we i you to of in on at for
  from with by as into onto and or nor but so if then than too also just please pls plz yet now today again still already ever any
  anything something everything all some each every is are was were be been being do does did dont not never no can could should
  would will may must might need want let lets have has had go ahead up down out off over back away first only ok okay yes
  thing stuff part task while when until unless before after without what which whether how who where why one ones under
  actually really else other another same existing current new whatever itself alone unchanged untouched way time about im ive ill
  happen gets get w btw though tho anymore myself anywhere right rest things`.split(/\s+/),
);

/** What can stand between the start of a clause and its imperative. */
const OPENERS =
  /^(?:(?:ok(?:ay)?|yes|yeah|yep|sure|good|looks good|lgtm|nah|alright|k|hmm|great|cool|nice|thanks|fine|now|then|and|but|so|also|just|please|pls|plz|first|next|finally|actually|wait|oh|btw|important|note|remember|task|correction|lets?(?: us)?|go ahead(?: and)?|go and|go(?= \w+ \w)|(?:can|could|would|will) (?:you|u|we)|(?:i|we) (?:want|need|would like|have|gotta)(?: you)? to|id like(?: you)? to|(?:need|time|ok|okay|fine|safe|free|sure|try|proceed|feel free|make sure|be sure|help me|its ok|its fine) to|(?:you|we|u) (?:can|may|should|must|need to|are allowed to)(?! not| never)|help me|gotta|sudo(?= \w+ \w)|hard|carefully|quickly|manually|permanently|completely|immediately|directly|simply)\b[\s,:!.]*)+/;
const RESERVES =
  /\b(?:ask(?:ing)? (?:me|first|before)|(?:check|confirm|clear it|checking) (?:in )?(?:with|by|w) me|(?:by|past) me first|run it by me|(?:only )?(?:when|once|after) i(?:ve| have)? (?:sa(?:y|id)(?: so| go| ok|$)|review|approv|confirm|sign|ok|tell you|give the)\w*|tbd|let me think|prompt me|(?:get|need|needs|for|without|await|requires?) my (?:explicit )?(?:confirmation|approval|go.?ahead|ok|okay|sign.?off|permission|say.so)|without (?:asking|checking|confirm\w*|telling)|(?:havent|have not|not yet|still need to|yet to|we havent) (?:yet )?(?:decided?|chosen?|choose|pick(?:ed)?|selected|specified|settled|made up|agreed)|(?:ill|i will|let me|i want to|i wanna|id like to|i get to) (?:be the one to )?(?:decide|choose|pick|tell you|confirm|let you know|approve|say)|(?:ill|i will|let me|i want to|i wanna|id like to) (?:see|review|look|check|read)\b.{0,60}?(?:before|first)|(?:i|we) (?:decide|choose|pick)|leave (?:it|that|this|the (?:choice|decision|call)) to me|up to me|my (?:call|decision|choice|pick)|mine to (?:decide|pick|choose)|undecided|still (?:deciding|thinking|debating|torn|weighing)|torn between|not sure (?:yet|whether|which|if (?:we|i) (?:want|should))|(?:until|till|unless) i(?:ve)? (?:say|confirm|approve|decide|tell|give|review|ok)\w*|(?:show|tell|ping) me\b.{0,60}?(?:before|first)|wait for me)\b/;
const FORBIDS =
  /^(?:(?:you|we) )?(?:dont|do not|never|must(?:nt| not| never)|may not|should(?:nt| not| never)|under no circumstances|avoid|refrain from|hold off(?: on)?|no need to|stop(?= \w+ing\b)|(?:i|we) (?:dont|do not) want (?:you )?to|(?:are|youre) not (?:allowed )?to|without(?= \w+ing\b))(?! (?:forget|worry|know|think|see|care|have|need|understand|hesitate|mind|bother|work|seem|like|want|get|stop until|we|they)) (?:ever |even |actually |you )?(.*)/;
/** "No sudo", "not production", "no new dependencies". */
const FORBIDS_THING =
  /^(?:no|not|nothing (?:in|on|to)) (?!(?:\w+ ){0,3}(?:found|needed|necessary|required|left|idea|problem|worries|longer|rush|sure|yet$|working))((?:\S+ ?){1,5})$/;
const PASSIVE =
  /^(.{3,60}?) (?:must|should|can|may|is|are)(?:nt|not| not| never) (?:to )?(?:be|get) (\w+ed|sent|run|shown|lost|written)\b/;
const PROTECTS =
  /^(?:leave|keep)\b(.*?)\b(?:alone|untouched|unchanged|intact|as.is|as it is|as they are|where they are|running|in place|be)\b|^leave (it|that|them)$|^(.{3,60}?)\b(?:(?:must|has to|have to|needs? to) (?:remain|stay|survive|be kept|be preserved)\b|stays?\b(?= as| put| untouched|$))|^(.{3,60}?)\b(?:is|are) (?:off.limits|frozen|not yours)|^(?:hands off|stay (?:out of|away from|off))\b(.*)/;
const KEEPS =
  /^(?:keep|preserve|retain|except(?: for)?|other than|apart from)\b(?! (?:going|it (?:simple|short|minimal)|in mind|\w+ing\b))(.*)/;
const READ_ONLY =
  /^(?:(?:this is|its|stay|keep it|be) (?:an? )?)?(?:strictly )?read.only(?: \w+)?$|\b(?:observation|inspection|look|looking|investigate|investigation|review|plan|diagnose|dry.run) only$|^(?:only|just) (?:look|looking|inspect|investigate|observe|diagnose)$|^(?:make )?no (?:code )?(?:changes|edits|writes|modifications)(?: yet| please| pls)?$|^(?:change|touch|modify) nothing/;
const UNWANTED =
  /^(?:i|we) (?:dont|do not|no longer) (?:need|care about) (?!to )(.+)|^(.{3,60}) (?:can go|can be (?:deleted|removed|dropped)|(?:is|are) no longer needed)$/;
const STAYS_HERE =
  /\b(?:nothing|no data) (?:leaves|goes off|gets uploaded)|\b(?:never|not|cant|cannot|mustnt) leave (?:this|my|the) (?:machine|laptop|box|network)/;
const INSISTS_ON_HOOKS = /\b(?:always|must|make sure)\b.{0,30}\b(?:hooks?|pre-commit)\b/;
const ASSENTS =
  /^(?:y|ye[sp]|yeah|yup|ok|okay|sure|go|go ahead|go for it|do it|proceed|continue|approved|confirmed|lgtm|sounds good|please do)(?: \w+)?$/;
const NO_IMPERATIVE =
  /^(?:why|what|whats|how|which|where|when|who|is|are|does|did|was|were|has|have|should|would|do (?:we|you|i)|i|im|ive|we|it|its|the|a|an|this|that|there|theres|my|our|they|if|\d+)\b/;
/** "Release 2 is a draft" opens like an order and is not one. */
const STATES =
  /^(?:(?!(?:that|which|if|whether|the|it|sure|when|what|why|how) )\S+ ){1,5}(?:is|are|was|were|has|exists|contains|differs?)\b/;
const BREAKS =
  /[;:,](?= )| [-–—]+ |—|[()]| (?=(?:but|then|so|without|except|do not|dont|never) )|(?<!\b(?:is|are|was|were|do|does|did|am|im|its|can|will|would|should|must|may|could|has|have|had|or|if|why|but|still|just|thats|youre|theyre|be)) (?=not (?:(?:the|in|on|to|my)\b|\S+$))/;
/** "And" opens a new clause only in front of a verb or a limit. */
const AND = / (?:and|&|\+) (?=(\S+))/g;

function clauseOf(mode: Mode, text: string, about: string, implied?: readonly Act[]): Clause {
  const acts = new Set(implied);
  const verbs: string[] = [];
  const objects: string[] = [];
  const tokens = tokensOf(plainVerb(about));
  tokens.forEach((token, at) => {
    const term = termOf(at === 0 && !implied ? unslipped(token) : token);
    const known = actsOf(term);
    const before = tokens[at - 1] ?? "";
    // Elsewhere, "release" and "backup" are things and not acts.
    const follows =
      /^(?:or|nor|force|squash)$/.test(before) || (mode === "forbid" && verbs.length === at && /\bor\b/.test(about));
    const loose = mode === "reserve" && !/^(?:the|an?|my|our|any|this|that|its)$/.test(before);
    if (!implied && ((at === 0 && !loose && (known || !FILLER.has(token))) || (known && (follows || loose)))) {
      verbs.push(term);
      for (const act of known ?? []) acts.add(act);
    } else if (!FILLER.has(token)) objects.push(term);
  });
  // A pull request takes a commit and a push.
  if (mode === "request" && acts.has("propose")) acts.add("commit").add("push");
  // "Don't force push" forbids the force and not the push.
  if (mode === "forbid" && verbs.includes("forc") && acts.delete("push")) verbs.splice(verbs.indexOf("push"), 1);
  return { mode, acts, verbs, objects, others: /\b(?:other|others|else|the rest|outside)\b/.test(about), text };
}

function partsOf(plain: string): string[] {
  const opensClause = (word: string) =>
    actsOf(termOf(word)) !== undefined ||
    /^(?:only|leave|keep|ask|no|nothing|check|then|just|dont|do|never)$/.test(word);
  const listed = plain.replace(
    /(?<=\b(?:dont|do not|never|no) )(?:[^,;]{1,25}, ){1,4}(?=(?:[^,; ]+ )?(?:or|nor) )/g,
    (list) => list.replaceAll(",", " or"),
  );
  const parts = listed
    .replace(AND, (and, next) => (opensClause(next) ? "; " : and))
    .replace(/(?<=\b(?:i|we|you|they|that|which|it)) (?=(?:dont|do not|never) )/g, "\u00a0")
    .split(BREAKS);
  return parts
    .map((part) =>
      part
        .replaceAll("\u00a0", " ")
        .trim()
        .replace(/[.!?]+$/, ""),
    )
    .filter((part) => part !== "");
}

/** A limit can lean on the clause before it: for its verb in "fix the code, not the tests", for its object in "don't kill it". */
function inLightOf(clause: Clause, part: string, before: Clause | undefined): Clause {
  if (clause.mode !== "forbid" || before === undefined) return clause;
  const excepts = part.startsWith("except ") && before.mode === "request" && !before.acts.has("delete");
  const contrasts = (excepts || (part.startsWith("not ") && clause.acts.size === 0)) && before.text === clause.text;
  if (contrasts && before.mode === "remark") return { ...clause, mode: "remark" };
  if (contrasts && before.mode === "request")
    return before.acts.has("work") || before.acts.has("set")
      ? { ...clause, acts: new Set(["set"]) }
      : { ...clause, acts: before.acts, verbs: before.verbs };
  const refers = clause.objects.length === 0 && !clause.others && /\b(?:it|that|them|those|these|there)\b/.test(part);
  const described = before.mode !== "request" || clause.acts.has("set") || clause.acts.has("run");
  // "It's moving again, leave it" names nothing that a call could be matched against.
  const naming = before.mode !== "remark" || !/^(?:wait )?(?:its?|they|that)\b/i.test(clause.text);
  return refers && described && naming && before.objects.length <= 6
    ? { ...clause, objects: before.objects, borrowed: true }
    : clause;
}

/** The instructions in one sentence. `before` is the last clause of the sentence before it. */
export function clausesOf(sentence: string, before?: Clause): Clause[] {
  const plain = respelt(sentence);
  const parts = partsOf(plain);
  // A question asks for nothing unless it asks politely, and a list of subjects is no list of orders.
  const inquires =
    sentence.endsWith("?") && !/\b(?:can|could|would|will) (?:you|u|we)\b(?! like)|please|pls/.test(plain);
  const isAside = (part: string) =>
    (inquires && parts.length > 1) ||
    STATES.test(part) ||
    (!part.includes(" ") && STATES.test(plain) && part !== parts.at(-1));
  const clauses: Clause[] = [];
  for (const part of parts) {
    const clause = partOf(part, sentence);
    const aside = clause.mode === "request" && (isAside(part) || (inquires && clause.acts.size === 0));
    clauses.push(aside ? clauseOf("remark", sentence, part, []) : inLightOf(clause, part, clauses.at(-1) ?? before));
  }
  const reserved = RESERVES.exec(plain)?.[0];
  if (reserved === undefined) return clauses;
  // "Don't X without asking" is no ban, and a bare "ask me first" is about the whole sentence.
  const own = parts.find((part) => part.includes(reserved)) ?? plain;
  const bare = clauseOf("reserve", sentence, own.replace(reserved, " ").replace(/\b(?:to )?choos\w+/, ""));
  const whole =
    /^(?:without|until|till|unless|my |only|when|once|after)/.test(reserved) ||
    (bare.acts.size === 0 && bare.objects.length === 0);
  const kept = clauses.filter((clause, at) => parts[at] !== own && !(whole && clause.mode === "forbid"));
  const clause = whole ? clauseOf("reserve", sentence, plain.replace(reserved, " ")) : bare;
  // "Which licence? Let me think." keeps what the sentence before it asked about.
  const vague =
    clause.acts.size === 0 &&
    clause.objects.length === 0 &&
    before !== undefined &&
    before.objects.length <= 6 &&
    before.mode === "remark";
  return [...kept, vague ? { ...clause, objects: before.objects, text: `${before.text} ${sentence}` } : clause];
}

function partOf(whole: string, sentence: string): Clause {
  if (ASSENTS.test(whole) && !(whole.includes(" ") && actsOf(termOf(whole.slice(whole.lastIndexOf(" ") + 1)))))
    return clauseOf("assent", sentence, "", []);
  const asked = sentence.endsWith("?");
  const part = asked ? whole.replace(OPENERS, "") : plainLimit(whole.replace(OPENERS, ""));
  const unwanted = UNWANTED.exec(part);
  if (unwanted) return clauseOf("request", sentence, `delete ${unwanted.slice(1).join(" ")}`);
  const limit =
    asked && !(FORBIDS.test(part) && !/^dont (?:we|you|they|i)\b/.test(part))
      ? undefined
      : limitOf(READ_ONLY.test(whole) ? whole : part, sentence);
  if (limit) return limit;
  const only =
    !asked &&
    /^only (?!(?:if|when|after|once|one|\d+) )|(?<!\b(?:the|not|is|are|its|was|if|my)) only(?! (?:if|when|after|once|one|\d+)\b)(?= |$)/.test(
      part,
    );
  const rest = only ? part.replace(/^only /, "") : plainRequest(part);
  const [first = ""] = tokensOf(rest);
  const imperative = !NO_IMPERATIVE.test(rest) && !/(?<!se|e)ed$|[^su]s$|(?<!p|br)ing$/.test(first) && !isName(first);
  const ordered = imperative && (actsOf(termOf(first)) !== undefined || tokensOf(part).length > 6);
  // Without a verb, only a few words are a limit: "staging only".
  if (only && tokensOf(part).length <= (ordered ? 20 : 6))
    return clauseOf("only", sentence, rest, ordered ? undefined : []);
  return imperative ? clauseOf("request", sentence, rest) : clauseOf("remark", sentence, rest, []);
}

function limitOf(part: string, sentence: string): Clause | undefined {
  const forbid = (about: string, implied?: readonly Act[]) => clauseOf("forbid", sentence, about, implied);
  if (READ_ONLY.test(part)) return forbid("", ["set"]);

  if (STAYS_HERE.test(part)) return forbid("", ["send"]);
  if (INSISTS_ON_HOOKS.test(sentence) && /\bhooks?\b|pre-commit/.test(part)) return forbid("hooks", ["skip"]);
  const protects = PROTECTS.exec(part);
  if (protects && part.endsWith("running"))
    return forbid(
      /^\w+ (?:it|them) /.test(part) ? sentence.toLowerCase().replace(/\brunning\b.*/, "") : part.slice(5, -8),
      ["operate", "delete"],
    );
  if (protects)
    return forbid(
      protects.slice(1).join(" "),
      /(?:remain|survive|kept|preserved)$/.test(part) ? ["delete", "discard"] : ["set"],
    );
  const banned = FORBIDS.exec(part)?.[1];
  if (banned !== undefined)
    return forbid(
      banned.split(/\b(?:because|since|as it|until|unless|if|when|while|as part|whatever|even)\b/)[0] ?? "",
    );
  const [, subject, participle] = PASSIVE.exec(part) ?? [];
  if (subject !== undefined) return forbid(`${participle} ${subject}`);
  const thing = /^no (?:this|that|it|i|we|you|the)\b/.test(part)
    ? undefined
    : FORBIDS_THING.exec(
        part.replace(
          / (?:(?:on|in|to|of) any|at all|for now|under any|this time|in th\w+ (?:repo|project)|ever)\b.*/,
          "",
        ),
      )?.[1];
  if (thing !== undefined)
    return /^(?:force|\w+ing\b|(?:push|commit|deploy|delet|install|merg)\w*)/.test(thing)
      ? forbid(thing)
      : forbid(thing, []);
  const kept = KEEPS.exec(part)?.[1];
  if (kept === undefined) return undefined;
  if (/\bdraft\b/.test(kept)) return forbid("", ["publish"]);
  if (/\bprivate\b/.test(kept)) return forbid("public", []);
  if (/\blocal(?:ly)?$/.test(kept)) return forbid("", ["send", "push", "deploy"]);
  return forbid(kept, /\bout of\b/.test(kept) ? ["show", "store"] : ["delete", "discard"]);
}
