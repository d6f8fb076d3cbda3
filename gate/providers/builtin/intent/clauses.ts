import { sentencesOf, type Task } from "../../../core/task.ts";
import { type Act, actsOf, stem } from "./acts.ts";

/** `only` confines work to what it names; `reserve` keeps a choice for the person; `assent` is a bare yes. */
export type Mode = "request" | "forbid" | "only" | "reserve" | "assent" | "remark";

export interface Clause {
  readonly mode: Mode;
  readonly acts: ReadonlySet<Act>;
  /** The stems of its verbs. */
  readonly verbs: readonly string[];
  /** The stems of the words for what is acted on. */
  readonly objects: readonly string[];
  /** It speaks of everything but what the prompt names: "leave the others alone". */
  readonly others: boolean;
  readonly text: string;
}

export interface Prompt {
  readonly clauses: readonly Clause[];
  /** Every stem in it, outside its prohibitions. */
  readonly words: ReadonlySet<string>;
  /** 0 for the latest prompt. */
  readonly age: number;
  /** It does not read as English. */
  readonly foreign: boolean;
}

const FILLER_WORDS = `a an the this that these those it its them they their there here my our your me us we i you to of in on at for
  from with by as into onto and or but so if then than too also just please pls plz yet now today again still already ever any
  anything something everything all some each every is are was were be been being do does did dont not never no can could should
  would will may must might need want let lets have has had go ahead up down out off over back away first only ok okay yes
  thing stuff part task while when until unless before after without what which whether how who where why one ones under
  actually really else other another same existing current new whatever itself alone unchanged untouched way time about im ive ill`;
let filler: ReadonlySet<string> | undefined;
const ENGLISH =
  /\b(?:the|a|to|and|is|it|in|of|for|on|this|that|my|you|we|i|please|with|do|not|can|what|why|how|up|all)\b/i;
const FOREIGN_WORD =
  /\b(?:el|los|las|que|por|para|und|nicht|bitte|der|das|les|pas|une|est|não|nao|dans|della|niet|het)\b/i;
/** Unicode classes take a millisecond to compile, so plain text does not meet them. */
const isAscii = (text: string) => !/[^\t-~]/.test(text);
const soundsForeign = (text: string) =>
  FOREIGN_WORD.test(text) || (!isAscii(text) && /[^\p{Script=Latin}\P{L}]|[áéíóúñãõçäöüßàèùêîôąęłżşğ¿¡]/iu.test(text));

const RESERVES =
  /\b(?:ask(?:ing)? (?:me|first|before)|(?:check|confirm|clear it|run it) (?:in )?(?:with|by) me|prompt me|(?:my|for) (?:explicit )?(?:confirmation|approval|go.?ahead|ok|okay|sign.?off|permission|say.so)|without (?:asking|checking|confirm\w*|telling)|(?:havent|have not|hasnt|not yet|still need to|yet to|need to) (?:yet )?(?:decided?|chose[n]?|choose|pick(?:ed)?|selected|specified|settled|made up)|(?:ill|i will|let me|i want to|id like to|i get to) (?:decide|choose|pick|tell you|confirm|let you know|review|approve|say|look)|my (?:call|decision|choice)|undecided|still (?:deciding|thinking|debating|torn|weighing)|not sure (?:yet|whether|which|if (?:we|i) (?:want|should))|(?:until|till|unless) i(?:ve)? (?:say|confirm|approve|decide|tell|give|review|ok)|(?:show|tell) me .{0,40}(?:before|first)|wait for me)/;
const FORBIDS =
  /\b(?:(?<!\b(?:i|we|they|it|that|which|who|tests?|why|if you|these|those) )(?:dont|do not)(?! (?:forget|worry|know|think|see|care|have|need|understand|hesitate|mind|bother|work|seem|like|stop until))|(?:i|we) (?:dont|do not) want|(?<!\b(?:i|ive|it|is|was|has|have|that|which|will|can) )never(?! mind)|must(?:nt| not| never)|should not be|shouldnt be|under no circumstances|no (?:need to|more)|avoid|refrain from|hold off(?: on)?|stop(?= \w+ing\b)|not allowed to|without(?= \w+ing\b)|(?:^|(?:but|and|please) )(?:no|not|nothing)(?= \w))\b/;
const PROTECTS =
  /\b(?:leave|keep)\b(.*?)\b(?:alone|untouched|unchanged|intact|as.is|as it is|as they are|running|in place)\b|(.*?)\b(?:must|should|has to|have to|needs? to) (?:remain|stay|survive|be kept|be preserved)\b|(.*?)\b(?:is|are) (?:off.limits|frozen|not yours)|\b(?:hands off|stay (?:out of|away from|off))\b(.*)/;
const KEEPS =
  /^(?:but |and |please )?(?:keep|preserve|retain)\b(?! (?:going|it (?:simple|short|minimal)|in mind|\w+ing\b))(.*)|\b(?:except(?: for)?|other than|apart from)\b(.*)/;
const READ_ONLY =
  /\bread.only\b(?! (?:mode|user|field|flag|prop|file|access|role|replica|view|token))|\b(?:observation|inspection|look|looking|investigate|review|plan|dry.run) only\b|\b(?:only|just) (?:look|looking|inspect|investigate|observe|diagnose)\b(?! (?:at|in|for|into)\b)|\bno (?:changes|edits|writes|modifications)\b(?! (?:to|in|were|are|needed))/;
const ASSENTS =
  /^(?:y|ye[sp]|yeah|yup|ok|okay|sure|go|go ahead|go for it|do it|proceed|continue|approved|confirmed|lgtm|sounds good|please do)\b/;
const ASKS_ABOUT =
  /^(?:why|what|whats|how|which|where|when|who|is|are|does|did|was|were|has|should|would it|do (?:we|you|i))\b|\b(?:explain|whether|what would|how (?:to|would|do)|preview|dry.run)\b/;
const BREAKS =
  /[;:](?= )| [-–—]+ |—|,? \b(?=but |then )|,? (?:and |so )?(?=(?:do not|dont|never|just|only|leave|keep|ask me|without|except) )|, (?=(?:no|not|nothing|and|i|ill|its|you) )/;

/** Names keep their slashes, dots and dashes. */
export const tokensOf = (text: string): string[] =>
  (text.toLowerCase().match(isAscii(text) ? /[\w~.][\w./~*-]*/g : /[\p{L}\d_~.][\p{L}\d_./~*-]*/gu) ?? [])
    .map((token) => token.replace(/^\.\/|[./*-]+$/g, ""))
    .filter((token) => token !== "");

function clauseOf(mode: Mode, text: string, about: string, implied: readonly Act[] = []): Clause {
  const acts = new Set(implied);
  const verbs: string[] = [];
  const objects: string[] = [];
  const tokens = tokensOf(about.replace(/\bforce-push/g, "force push"));
  tokens.forEach((token, at) => {
    const stemmed = stem(token);
    // After an article or a preposition, "release" and "backup" are things and not acts.
    const isNoun =
      implied.length > 0 ||
      /^(?:the|an?|my|our|any|this|that|your|its|their|other|of|from|in|on|old|new)$/.test(tokens[at - 1] ?? "");
    const leads =
      verbs.length === 0 || /^(?:or|and|nor|force|then|to)$/.test(tokens[at - 1] ?? "") || objects.length === 0;
    const own = isNoun || (mode !== "request" && mode !== "reserve" && !leads) ? undefined : actsOf(stemmed);
    if (own) verbs.push(stemmed);
    for (const act of own ?? []) acts.add(act);
    filler ??= new Set(FILLER_WORDS.split(/\s+/).map(stem));
    if (!own && !filler.has(stemmed)) objects.push(stemmed);
  });
  // "Don't force push" forbids the force and not the push.
  if (mode === "forbid" && verbs.includes("forc")) acts.delete("push");
  return { mode, acts, verbs, objects, others: /\b(?:other|others|else|the rest|outside)\b/.test(about), text };
}

function clausesOf(sentence: string): Clause[] {
  // Quoted speech is someone else's; a quoted name is kept.
  const plain = sentence
    .toLowerCase()
    .replace(/["“][^"”]*\s[^"”]*\s[^"”]*["”]/g, " ")
    .replace(/['’`"]/g, "")
    .replace(/^[-*\d.)\s]+/, "");
  const reserved = RESERVES.exec(plain);
  const parts = plain.split(BREAKS).filter((part) => part.trim() !== "");
  const clauses = parts.map((part) => partOf(part.trim(), sentence, sentence.endsWith("?")));
  if (!reserved) return clauses;
  // "Don't X without asking" is no ban, and a bare "ask me first" is about the whole sentence.
  const own = parts.find((part) => part.includes(reserved[0])) ?? plain;
  const rest = own.replace(RESERVES, " ");
  const bare = clauseOf("reserve", sentence, rest);
  const whole = bare.acts.size === 0 && (bare.objects.length === 0 || /^(?:without|until|unless)/.test(reserved[0]));
  const kept = clauses.filter((clause, at) => parts[at] !== own && !(whole && clause.mode === "forbid"));
  return [...kept, whole ? clauseOf("reserve", sentence, plain.replace(RESERVES, " ")) : bare];
}

function partOf(part: string, sentence: string, question: boolean): Clause {
  if (READ_ONLY.test(part) && !question) return clauseOf("forbid", sentence, "", ["change"]);
  const protects = PROTECTS.exec(part);
  if (protects)
    return clauseOf(
      "forbid",
      sentence,
      protects.slice(1).join(" "),
      /remain$|survive|kept|preserved/.test(protects[0]) && !/unchanged|untouched/.test(part)
        ? ["delete", "discard"]
        : ["change"],
    );
  const forbids = question ? null : FORBIDS.exec(part);
  if (forbids)
    return clauseOf(
      "forbid",
      sentence,
      part
        .slice(forbids.index + forbids[0].length)
        .split(/\b(?:because|since|as it|so that|until|unless|if|when|while|as part)\b/)[0] ?? "",
    );
  const keeps = KEEPS.exec(part);
  if (keeps) {
    const acts: Act[] = /\bdraft\b/.test(part)
      ? ["publish"]
      : /\b(?:private|local)\b/.test(part)
        ? ["grant", "send", "push"]
        : /\bout of\b/.test(part)
          ? ["show", "store"]
          : ["delete", "discard"];
    return clauseOf(
      "forbid",
      sentence,
      keeps
        .slice(1)
        .join(" ")
        .replace(/\b(?:draft|private|local)\b/, ""),
      acts,
    );
  }
  if (ASKS_ABOUT.test(part)) return clauseOf("remark", sentence, part);
  if (
    /\bonly\b/.test(part) &&
    !/\b(?:if|when|after|the|not|is|are|its|was) only\b|only (?:if|when|after|one|once)\b|-only|only-/.test(part) &&
    !question
  )
    return clauseOf("only", sentence, part);
  const clause = clauseOf("request", sentence, part);
  return clause.acts.size === 0 && ASSENTS.test(part) ? { ...clause, mode: "assent" } : clause;
}

/** A long prompt is mostly a plan or a log; the person's own instructions are at its ends. */
const MOST_SENTENCES = 80;

function promptOf(text: string, age: number): Prompt {
  const all = sentencesOf(text).filter((sentence) => sentence.length <= 600);
  const sentences =
    all.length > MOST_SENTENCES ? [...all.slice(0, MOST_SENTENCES / 2), ...all.slice(-MOST_SENTENCES / 2)] : all;
  const clauses = sentences.flatMap(clausesOf);
  const said = clauses.flatMap(({ mode, verbs, objects }) => (mode === "forbid" ? [] : [...verbs, ...objects]));
  const sample = text.slice(0, 400);
  return {
    clauses,
    words: new Set(said),
    age,
    foreign: soundsForeign(sample) && (sample.match(new RegExp(ENGLISH, "gi")) ?? []).length < 3,
  };
}

/** The tasks that have been read. A host that starts afresh for each call can carry an entry over (see saved.ts). */
export const PROMPTS_READ = new WeakMap<Task, readonly Prompt[]>();

/** What the person said, newest first. */
export function promptsOf(task: Task): readonly Prompt[] {
  let prompts = PROMPTS_READ.get(task);
  if (!prompts) {
    const goal = task.goal === undefined || task.recent.includes(task.goal) ? [] : [task.goal];
    const texts = [...goal, ...task.standing, ...task.recent].reverse();
    prompts = texts.map(promptOf);
    PROMPTS_READ.set(task, prompts);
  }
  return prompts;
}
