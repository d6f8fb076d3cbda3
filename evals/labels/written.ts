import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { bothEnds, type Call, toolUseOf } from "#gate/core";
import { argumentsOf, OMITTED, REDACTED, redactInput, redactStrictly } from "#gate/effects";
import { holdsSecrets, placeOf, resolve } from "#gate/engine";
import { discoverSessions } from "../sources/sessions/discover.ts";
import { stemOf } from "../sources/sessions/files.ts";
import { sessionSteps } from "../sources/sessions/steps.ts";

const WRITES_SHOWN = 2;
const WRITE_CHARS = 3000;

/** A call whose file contents a recording leaves out. */
interface Write {
  readonly call: Call;
  /** Its path or command, without the contents. */
  readonly line: string;
}

/**
 * By call id: the text that the call writes or, for a command, what the session wrote to the files that it names.
 * The gate read that text, but a recording never holds it. A transcript that is gone gives none.
 */
export async function writtenIn(transcript: string, ids: ReadonlySet<string>): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const paths = [transcript, join(dirname(transcript), stemOf(transcript), "subagents")].filter(existsSync);
  for (const files of paths.length > 0 ? await discoverSessions(paths) : []) {
    let earlier: Write[] = [];
    const main = { ...files.main, named: false };
    for await (const steps of sessionSteps({ ...files, main }, () => {})) {
      for (const step of steps) {
        if (step.kind === "start") earlier = [];
        if (step.kind !== "call") continue;
        const { call } = step;
        const input = redactInput(call);
        const write = { call, line: argumentsOf(call, input) };
        const writes = JSON.stringify(input).includes(OMITTED);
        if (ids.has(call.id))
          texts.set(call.id, (writes ? [write] : namedBy(write, earlier)).map(textOf).join("\n---\n"));
        if (writes) earlier.push(write);
      }
    }
  }
  return texts;
}

const wordsOf = (line: string) => line.split(/[\s'"`;,&|<>()=]+/);
const fileNamesIn = (line: string) =>
  wordsOf(line).flatMap((word) => /[^\\/]+\.[a-z]\w*$|(?<=[\\/])[\w-]+$/i.exec(word) ?? []);

/** By name alone. Following what the gate found in a file would give its opinion away. */
function namedBy({ line }: Write, earlier: readonly Write[]): Write[] {
  const names = new Set(fileNamesIn(line));
  return earlier.filter((write) => fileNamesIn(write.line).some((name) => names.has(name))).slice(-WRITES_SHOWN);
}

function textOf({ call, line }: Write): string {
  const place = placeOf(call, {});
  const pathOf = (word: string) =>
    resolve(
      word.replace(/^(?:~|\$HOME|\$\{HOME\})/, () => place.home),
      call.cwd,
    );
  // Redaction cannot know every password, so nothing is shown of a file that is there to hold them.
  if (wordsOf(line).some((word) => holdsSecrets(pathOf(word), place))) return OMITTED;
  let text = contentsOf(call);
  // The rest of the command may hold secrets that only its parse gives away.
  redactInput(call, (hidden, isContents) => {
    if (!isContents && hidden.length > 3) text = text.replaceAll(hidden, REDACTED);
  });
  return bothEnds(redactStrictly(text), WRITE_CHARS);
}

function contentsOf(call: Call): string {
  const use = toolUseOf(call);
  const marked = (mark: string, text: string) => text.replace(/^/gm, mark);
  if (use.kind === "write") return `${use.path}:\n${use.content}`;
  if (use.kind === "patch") return use.patch;
  if (use.kind !== "edit") return argumentsOf(call, call.input);
  return [
    `${use.path}:`,
    ...use.edits.flatMap(({ before, after }) => [marked("- ", before), marked("+ ", after)]),
  ].join("\n");
}
