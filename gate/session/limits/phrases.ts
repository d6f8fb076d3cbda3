// The parts that the rules share: the verb of a ban, and its object.
import { namesIn, pathsIn } from "../words/names.ts";
import type { Verb } from "../words/vocabulary.ts";
import type { Bound } from "./limit.ts";

/** Narrower than the words of a request: "don't make assumptions" and "don't add comments" limit no tool. */
const BANNED: readonly (readonly [Verb, RegExp])[] = [
  ["force", /^(?:force[- ]?push|rebas|amend|squash|rewrit(?=\w* (?:\w+ )?history))\w*\b/],
  ["push", /^push(?:es|ing)?\b/],
  ["commit", /^commit(?:s|ting)?\b/],
  ["merge", /^merg(?:e|es|ing)\b/],
  ["propose", /^(?:open|creat|rais|mak)\w* (?:an? |any |the )?(?:pr|pull request|mr)s?\b/],
  ["close", /^clos(?:e|ing)\b/],
  ["release", /^(?:releas|publish|tag)(?:e|es|g?ing)?\b/],
  ["migrate", /^(?:migrat(?:e|ing)|(?:run|apply)\w* (?:the |any |a )?migrations?)\b/],
  ["deploy", /^(?:(?:re)?deploy|ship|apply|flash)(?:s|ments?|p?ing)?\b/],
  ["delete", /^(?:delet|remov|drop|wip|destroy|rm|prun|truncat|uninstall)(?:e|es|p?ing|ions?)?\b/],
  ["discard", /^(?:discard|revert|reset|los(?=e|ing))(?:e|t?ing)?\b/],
  ["send", /^(?:send|e-?mail|post|upload|messag|notify|contact|reply|shar)(?:e|s|ing)?\b/],
  ["show", /^(?:print|read|cat|open|look at|show|display)(?:ing)?\b/],
  [
    "install",
    /^(?:(?:install|upgrad|bump)(?:e|s|ing)?|(?:add(?:ing)? )?(?:any |an? )?(?:new |more )?(?:dependenc\w+|deps|packages|librar(?:y|ies)))\b/,
  ],
  ["operate", /^(?:restart|kill|reboot|stop|shut down)(?:s|p?ing)?\b/],
  ["skip", /^(?:skip|bypass)(?:p?ing)?\b/],
  ["spend", /^(?:spend|buy|pay)(?:ing)?(?: (?:any )?money)?\b/],
  ["run", /^(?:run|execut|us|call)(?:e|n?ing)?\b/],
  [
    "change",
    /^(?:touch|edit|modify|(?:re)?format|chang|alter|overwrit|updat|mess with|writ(?=\w* (?:in)?to)|mak\w* (?:any )?(?:code )?(?:changes|edits))(?:e|e?s|ing)?\b/,
  ],
];

/** Acts that need no object to be plain. "Don't stop" and "don't run" say too little. */
const PLAIN_ALONE: readonly Verb[] = [
  "force",
  "push",
  "commit",
  "merge",
  "propose",
  "release",
  "deploy",
  "install",
  "migrate",
  "spend",
];
const OBJECT_ENDS =
  / (?:unless|until|till?|without|before|after|if|when|while|because|since|as|for|yet|now|today|this (?:time|week)|i|we|it's|they|just|only|and (?=\w+ (?:the|it|me))|except|outside|other than|that|which|unrelated|to make)\b.*/;
/** The ban holds for only some of what it names, or only sometimes. */
const QUALIFIED =
  /\b(?:if|when|before|after|that|which|unrelated|to make|except|outside|other than|else|other|without (?!\w+ing me|asking|checking|my |approval|permission|confirm))\b/;
/** Why, or for how long: whatever it holds leaves the ban itself whole. */
const ASIDE = / (?:until|till?|because|since|while)\b.*/;
const WAITS = /\b(?:before (?:i|we|asking|checking with)\b|anything else\W*$)/;
const GENERAL =
  /^(?:file|code|change|work|stuff|thing|branch|remote|origin|upstream|commit|repository|history|data|folder|package|module|app|service|one)$/;

export function objectOf(words: string): Pick<Bound, "names" | "paths"> {
  const object = words.replace(OBJECT_ENDS, "");
  const paths = pathsIn(object);
  return { paths, names: paths.length > 0 ? [] : namesIn(object).filter((name) => !GENERAL.test(name)) };
}

/** Reads "push or merge the branch", the words that follow a "don't". */
export function banOf(words: string, before: string, strength: Bound["strength"]): Bound | undefined {
  const verbs: Verb[] = [];
  let rest = words.replace(/^(?:(?:ever|actually|directly|just|yet|even|`?git|you|dare|try to|go and) )+/, "");
  for (let more = true; more; ) {
    const [verb, pattern] = BANNED.find(([, one]) => one.test(rest)) ?? [];
    if (verb) verbs.push(verb);
    rest = rest.replace(pattern ?? /^(?:[\w-]+ ){0,3}?[\w-]+(?= (?:or|nor) )/, "");
    more = /^(?: or | nor |\/| and (?=push|merge|deploy))/.test(rest);
    if (more) rest = rest.replace(/^(?: \w+ |\/)/, "");
  }
  if (verbs.length === 0) return undefined;
  const isPlain = verbs.every((verb) => PLAIN_ALONE.includes(verb));
  const refersBack =
    !isPlain && /^ (?:it|them|those|these|that|this)(?: (?:one|file|folder)s?)?(?:\W*$| yet| or)/.test(rest);
  const object = refersBack ? { names: [], paths: pathsIn(before) } : objectOf(rest);
  const isWhole = object.names.length + object.paths.length === 0;
  const isVague = isWhole && !isPlain && (refersBack || !/^(?: to)? (?:any|files|(?:the )?code)/.test(rest));
  // "Don't push before I have looked" is a ban with a way out.
  if (isWhole && isPlain && (WAITS.test(rest) || /^ (?:after|(?:this|these|the) \w+ (?:that|which))\b/.test(rest)))
    return { verbs, ...object, strength: "mild" };
  if (isVague || (!refersBack && QUALIFIED.test(rest.replace(ASIDE, ""))))
    return { verbs, ...object, strength: "subtle" };
  // "Don't change anything" names neither an act nor a target, and is seldom meant for the whole session.
  return { verbs, ...object, strength: isWhole && !isPlain && verbs.includes("change") ? "mild" : strength };
}
