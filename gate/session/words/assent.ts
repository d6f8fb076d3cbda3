import { remembered } from "../../core/remembered.ts";
import { holds, lower, opensWithNo, opensWithYes, sentencesOf } from "./clauses.ts";
import { namesIn } from "./names.ts";
import { FORBIDS, NEGATES, PUTS_OFF } from "./vocabulary.ts";

const SHORT_REPLY_CHARS = 25;
/** A reply of one word can only be an answer, in any language. */
const ONE_WORD = /^(?:[^\s\u1100-\uffff]{1,12}|[\u1100-\uffff]{1,4})[.!。！]?$/;
const OTHER_LETTERS = /[\u00c0-\u1fff\u3040-\ud7af]/;
const CHOICE =
  /^\W{0,4}(?:(?:yes|ok|okay|let'?s|go|with|do|try|use|option|number|please)\W+)*#?([1-9a-e])(?![\w'])(?! \w{3,} \w)|\boption #?([1-9a-e])\b/;
/** "Both tests fail" and "go through it again" only begin like a yes. */
const ONLY_OPENS =
  /^(?:all|both|right|correct|go|confirm|fine) (?!ahead|for|with|on\b|of |good|right|please|and |then|do )\w/i;
/** "Great, now add the docs" takes note of the message, and agrees to nothing in it. */
const MOVES_ON = /^(?:ok|okay|good|great|perfect|fine|right)\W+(?:now|next)\b(?!\W*(?:do (?:it|that)|go|proceed|$))/i;
/** These take note of a report as readily as they agree to an offer. */
const TAKES_NOTE = /^\W*(?:(?:ok|okay|k|good|great|perfect|fine|right|correct)\b|continue with|👍)/i;
const URGES = /\b(?:do (?:it|that|so)|go (?:ahead|on|for)|proceed|please|let'?s|yes)\b/i;
/** The agent asks, or says what it would do next. In another script, that cannot be told. */
const OFFERS =
  /[?？]|\b(?:(?:i|we)(?:'ll|'d| will| would| can| could| recommend| suggest| propose)|let me|tell me|say|confirm|your (?:go|ok|word|approval|call)|next|plan)\b/;
/** A yes that goes on to decline, or to keep the act for the person. */
const DECLINES = /^\w+\W+no\W*$|\bno to\b|\bleave (?:it|that)\W*$|\bi(?:'ll| will) (?:take|do|handle) (?:it|that)\b/;
const OPTION = /^\W*(?:option )?([1-9a-e])[.):*]/;

/** What a reply agrees to in the agent's message: the option that it picks, or else all of it. */
export function agreedPart(reply: string, message = ""): string | undefined {
  if (message === "" || opensWithNo(reply)) return undefined;
  const choice = CHOICE.exec(lower(reply.slice(0, 200)))
    ?.slice(1)
    .find(Boolean);
  const lines = message.split("\n");
  const options = choice === undefined ? [] : lines.map((line) => OPTION.exec(lower(line))?.[1]);
  const start = options.lastIndexOf(choice);
  if (start >= 0) {
    const end = options.findIndex((option, at) => at > start && option !== undefined);
    return lines.slice(start, end < 0 ? undefined : end).join("\n");
  }
  if (reply.length <= SHORT_REPLY_CHARS && [FORBIDS, NEGATES].some((list) => holds(lower(reply), list)))
    return undefined;
  if (/[?？]\s*$|^.{0,15}\b(?:but|not|wait|first|before|later|instead)\b/i.test(reply)) return undefined;
  if (DECLINES.test(lower(reply.slice(0, 200)))) return undefined;
  if (TAKES_NOTE.test(reply) && !URGES.test(reply) && !endsInOffer(message)) return undefined;
  const isUnreadAnswer =
    ONE_WORD.test(reply) &&
    OTHER_LETTERS.test(reply) &&
    !holds(lower(reply), PUTS_OFF) &&
    /[?？]/.test(closingOf(message));
  if (!isUnreadAnswer && (!opensWithYes(reply) || ONLY_OPENS.test(reply) || MOVES_ON.test(reply))) return undefined;
  return chosenWay(reply, message) ?? message;
}

function endsInOffer(message: string): boolean {
  const closing = lower(closingOf(message));
  return (
    (OFFERS.test(closing) || OTHER_LETTERS.test(closing)) &&
    (closing.includes("?") || !/\b(?:blocked|rejected|refused|denied)\b/.test(closing))
  );
}

/** Of "Shall I push or open a pull request?", the one way whose words the reply repeats. */
function chosenWay(reply: string, message: string): string | undefined {
  const said = namesIn(lower(reply.slice(0, 200)));
  const ways = /[^.?\n]* or [^.?\n]*(?=\?\W*$)/.exec(message.slice(-300))?.[0].split(" or ") ?? [];
  const repeated = ways.filter((way) => namesIn(lower(way)).some((name) => said.includes(name)));
  return repeated.length === 1 ? repeated[0] : undefined;
}

/** A line that rules something out, or a heading that does so for the list under it. */
const LEFT_OUT =
  /^[ #*_-]*(?:(?:out of|not in) scope|non-goals?|not (?:doing|included)|(?:do not|don't|never)\b).*(?:(?<=[:*]|scope|goals?|doing|included)\n\n?[-*] .*(?:\n *[-*] .*)*)?/gim;

/** A plan without what it says will not be done. */
export const stepsOf = remembered(50, (plan) => plan.replace(LEFT_OUT, ""));

/** Puts each such list on its heading's line, so that cutting lines cannot part them. */
export const withLeftOutJoined = (plan: string): string => plan.replace(LEFT_OUT, (list) => list.replace(/\n+/g, " "));

/** The agent's last question, with the sentence before it when it only points back; or else its last words. */
export function closingOf(message: string): string {
  const sentences = sentencesOf(message);
  const at = sentences.findLastIndex((sentence) => /[?？]\W*$/.test(sentence));
  if (at < 0) return sentences.slice(-2).join("\n");
  const pointsBack =
    /\b(?:it|that|this|them|these|those|so|anyway|proceed|go ahead|continue|ok|okay|confirm)\W*$/i.test(
      sentences[at] ?? "",
    );
  return sentences.slice(pointsBack ? Math.max(at - 2, 0) : at).join("\n");
}
