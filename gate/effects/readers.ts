import { runCode } from "./code/inline.ts";
import { runSql } from "./databases/sql.ts";
import { isListed, runProgram } from "./programs/dispatch.ts";
import type { Language } from "./scripts/language.ts";
import { recordText } from "./scripts/record.ts";
import { runPowerShell } from "./shell/powershell.ts";
import { runShell, substitute } from "./shell/walk.ts";
import type { Scope } from "./tracing/scope.ts";
import { UNKNOWN, type Value } from "./tracing/value.ts";

function runAs(language: Language, source: string, scope: Scope, stdin?: Value): Value {
  switch (language) {
    case "shell":
      return runShell(source, scope, stdin);
    case "powershell":
      return runPowerShell(source, scope);
    case "sql":
      runSql(source, scope);
      return UNKNOWN;
    default:
      return runCode(language, source, scope, stdin);
  }
}

/** A line runs a program, which runs a script, which runs a line. Each reaches the next through its scope, not by import. */
export const READERS = {
  runAs,
  recordText,
  // Wrapped, so that a call with no command never loads the shell's part of the built gate.
  runProgram: (...args: Parameters<typeof runProgram>): Value => runProgram(...args),
  isListed: (word: string): boolean => isListed(word),
  substitute: (...args: Parameters<typeof substitute>): ReturnType<typeof substitute> => substitute(...args),
};

export type Readers = typeof READERS;
