// A variable that branches set differently has several possible values, and a command that uses it is followed with each.
import type { Command, For, Select } from "unbash";
import { isConsequential } from "../kinds.ts";
import { otherValuesOf, type Scope } from "../tracing/scope.ts";
import { EMPTY, joined, type Value } from "../tracing/value.ts";

export type Variables = Scope["variables"];

const MOST_VALUES = 8;

export function snapshot(scope: Scope): Variables {
  scope.trace.spend(10 * scope.variables.size);
  return new Map(scope.variables);
}

/** Keeps, beside each variable's present value, those that it has in the other outcomes. */
export function merge({ variables }: Scope, outcomes: readonly Variables[]): void {
  for (const outcome of outcomes) {
    for (const [name, values] of outcome) {
      const present = variables.get(name);
      const others = otherValuesOf(name);
      if (!present) variables.set(name, values);
      else if (/^[a-z_]\w*$/i.test(name) && (present !== values || outcome.has(others))) {
        const all = [joined(values), ...(outcome.get(others) ?? []), ...(variables.get(others) ?? [])];
        const distinct = new Map(all.map((value) => [value.text, value]));
        distinct.delete(joined(present).text);
        if (distinct.size > 0) variables.set(others, [...distinct.values()].slice(0, MOST_VALUES));
      }
    }
  }
}

/** Follows each arm from the same start: the gate cannot know which will be taken. */
export function eachOf(scope: Scope, arms: readonly (() => Value)[]): Value {
  const start = scope.variables;
  const outcomes: Variables[] = [];
  const outputs = arms.map((arm) => {
    scope.variables = start;
    scope.variables = snapshot(scope);
    const output = arm();
    outcomes.push(scope.variables);
    return output;
  });
  merge(scope, outcomes.slice(0, -1));
  return joined(
    outputs.filter((output) => output !== EMPTY),
    "",
  );
}

/** Follows a command once for each possible value of each variable that it uses. */
export function forEachValue(scope: Scope, node: Command | For | Select, follow: () => Value): Value {
  if (scope.variables.size === 0) return follow();
  const items = node.type === "Command" ? [...node.prefix, node.name, ...node.suffix] : (node.wordlist ?? []);
  const words = items.map((item) => (item && "target" in item ? item.target : item));
  const used = words.flatMap((word) => (word && "text" in word && word.text.match(/(?<=\$\{?)\w+/g)) || []);
  return withEachValue(scope, used, follow);
}

export function withEachValue(scope: Scope, used: readonly string[], follow: () => Value): Value {
  const arms = [...new Set(used)].flatMap((variable) =>
    (scope.variables.get(otherValuesOf(variable)) ?? []).map((value) => () => {
      scope.set(variable, value);
      return follow();
    }),
  );
  if (arms.length === 0) return follow();
  const { cwd } = scope;
  const folders: string[] = [];
  const fromStart = (arm: () => Value) => () => {
    scope.cwd = cwd;
    const output = arm();
    folders.push(scope.cwd);
    return output;
  };
  const { effects } = scope.trace;
  const before = effects.length;
  const output = eachOf(scope, [...arms, follow].map(fromStart));
  for (const effect of effects.splice(before))
    effects.push(isConsequential(effect.kind) ? { ...effect, doubtful: true } : effect);
  // Of the folders that a `cd` may have gone to, one with something to lose counts.
  scope.cwd = folders.find((folder) => !/scratch|build/.test(scope.zone(folder))) ?? scope.cwd;
  return output;
}
