// Works out the plain text that any match of a pattern must hold, much as RE2's prefilter does.
import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { END, type Needs, START } from "./lazy-pattern.ts";

type Need = string | { readonly any: readonly Need[] } | { readonly all: readonly Need[] };

/** Of one piece of a pattern: every text that it can match, when they are few, and what else it needs. */
interface Known {
  readonly texts?: readonly string[];
  readonly need: Need;
}

/** Every text holds the empty one. */
const NOTHING = "";
const UNKNOWN: Known = { need: NOTHING };
const MOST_TEXTS = 16;

/** Undefined when the pattern needs no text in particular. Under the `i` flag, needs are in lower case. */
export function needsOf(source: string, flags: string): Needs | undefined {
  // Unicode mode folds some other letters into ASCII ones.
  if (/[uv]/.test(flags)) return undefined;
  const need = wholeNeed(ofChoices(new RegExpParser().parsePattern(source).alternatives, flags));
  return need === NOTHING ? undefined : listOf(need, true);
}

function listOf(need: Need, isAny: boolean): Needs {
  const own = typeof need === "string" || "any" in need !== isAny ? [need] : "any" in need ? need.any : need.all;
  return own.map((item) => (typeof item === "string" ? item : listOf(item, !isAny)));
}

function anyOf(needs: readonly Need[]): Need {
  const flat = [...new Set(needs.flatMap((need) => (typeof need === "object" && "any" in need ? need.any : [need])))];
  const isImplied = (need: Need) =>
    typeof need === "string" &&
    flat.some((other) => other !== need && typeof other === "string" && need.includes(other));
  const any = flat.filter((need) => !isImplied(need));
  if (any.some((need) => need === NOTHING || need === START || need === END)) return NOTHING;
  return any.length === 1 ? (any[0] as Need) : { any };
}

function allOf(needs: readonly Need[]): Need {
  const flat = needs.flatMap((need) => (typeof need === "object" && "all" in need ? need.all : [need]));
  const all = [...new Set(flat)].filter((need) => need !== NOTHING);
  return all.length > 1 ? { all } : (all[0] ?? NOTHING);
}

const wholeNeed = ({ texts = [NOTHING], need }: Known) => allOf([anyOf(texts), need]);

function ofChoices(choices: readonly AST.Alternative[], flags: string): Known {
  const known = choices.map(({ elements }) => ofSequence(elements, flags));
  const texts = known.flatMap((one) => one.texts ?? []);
  const isListed = texts.length <= MOST_TEXTS && known.every((one) => one.texts);
  return isListed ? { texts, need: anyOf(known.map(({ need }) => need)) } : { need: anyOf(known.map(wholeNeed)) };
}

/** Two anchors in a row stand at one place, which the searched text marks only once. */
const joined = (head: string, tail: string) =>
  isAnchor(head.at(-1)) && isAnchor(tail[0]) ? head + tail.slice(1) : head + tail;
const isAnchor = (char?: string) => char === START || char === END;

function ofSequence(elements: readonly AST.Element[], flags: string): Known {
  const needs: Need[] = [];
  let run: readonly string[] = [NOTHING];
  let isWhole = true;
  for (const element of elements) {
    const { texts, need } = ofElement(element, flags);
    needs.push(need);
    if (texts && run.length * texts.length <= MOST_TEXTS) {
      run = run.flatMap((head) => texts.map((tail) => joined(head, tail)));
    } else {
      needs.push(anyOf(run));
      run = texts ?? [NOTHING];
      isWhole = false;
    }
  }
  return isWhole ? { texts: run, need: allOf(needs) } : { need: allOf([...needs, anyOf(run)]) };
}

function ofElement(element: AST.Element | AST.CharacterClassElement, flags: string): Known {
  switch (element.type) {
    case "Character": {
      const char = String.fromCharCode(element.value);
      if (!/[\t\n -~]/.test(char)) return UNKNOWN;
      return { texts: [flags.includes("i") ? char.toLowerCase() : char], need: NOTHING };
    }
    case "CharacterClass": {
      const members = element.elements.map((member) => ofElement(member, flags).texts);
      const isListed = !element.negate && members.length <= MOST_TEXTS && members.every(Boolean);
      return isListed ? { texts: members.flatMap((texts) => texts ?? []), need: NOTHING } : UNKNOWN;
    }
    case "Group":
      return element.modifiers ? UNKNOWN : ofChoices(element.alternatives, flags);
    case "CapturingGroup":
      return ofChoices(element.alternatives, flags);
    case "Quantifier": {
      const once = ofElement(element.element, flags);
      if (element.min > 0) return { need: wholeNeed(once) };
      return element.max === 1 && once.texts ? { texts: [NOTHING, ...once.texts], need: NOTHING } : UNKNOWN;
    }
    case "Assertion":
      return ofAssertion(element, flags);
    default:
      return UNKNOWN;
  }
}

function ofAssertion(assertion: AST.Assertion, flags: string): Known {
  if (assertion.kind === "start" || assertion.kind === "end") {
    return { texts: [flags.includes("m") ? NOTHING : assertion.kind === "start" ? START : END], need: NOTHING };
  }
  const looksFor = "alternatives" in assertion && !assertion.negate;
  return { texts: [NOTHING], need: looksFor ? wholeNeed(ofChoices(assertion.alternatives, flags)) : NOTHING };
}
