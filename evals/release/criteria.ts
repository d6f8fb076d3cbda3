import { join } from "node:path";
import * as z from "zod";
import { fieldsOf, InputError, isFields } from "#gate/core";
import { keyOf } from "../base/files/key.ts";
import { quoted } from "../base/files/problems.ts";
import { ROOT } from "../base/files/root.ts";
import { count, fields, listOf, oneOf, readYaml, text, yesOrNo } from "../base/files/yaml.ts";
import { BAR, BAR_FIELDS, checkBar } from "./bar.ts";

export const CRITERIA_FILE = join(ROOT, "reports", "criteria.yaml");
export const DEFAULT_PROFILE = "release";

const SCOPES = ["windows", "kept-out", "test", "development"] as const;
export type JudgedOn = (typeof SCOPES)[number];

const check = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  fields({ check: z.literal(kind), name: text.optional(), ...shape });

const KINDS = [
  check("figure", { on: oneOf(SCOPES), ...BAR_FIELDS }).superRefine(checkBar),
  check("no-worse", {}),
  check("windows-in-a-row", { count, each: listOf(BAR) }),
  check("machines", { count, live: yesOrNo.optional() }),
  check("hosts", { count, live: yesOrNo.optional() }),
  check("providers", { count, each: listOf(BAR) }),
  check("benchmarks", {}),
] as const;

const CRITERION = z.preprocess(
  (value) =>
    isFields(value)
      ? { ...value, check: keyOf(String(fieldsOf(value).check ?? "figure")).replaceAll("_", "-") }
      : value,
  z.discriminatedUnion("check", KINDS, `use one of ${KINDS.map(({ shape }) => shape.check.value).join(", ")}`),
);

export type Criterion = z.infer<typeof CRITERION>;
export type CriterionOf<Kind extends Criterion["check"]> = Extract<Criterion, { check: Kind }>;

const CRITERIA = fields({
  profiles: z.record(z.string(), fields({ extends: text.optional(), criteria: listOf(CRITERION) })),
});

/** A profile's criteria, after those of the profile that it extends. */
export function readProfile(path: string, name: string): Criterion[] {
  const profiles = new Map(Object.entries(readYaml(path, "criteria file", CRITERIA).profiles));
  const criteriaOf = (wanted: string, below: readonly string[]): Criterion[] => {
    const key = keyOf(wanted);
    const profile = profiles.get(key);
    if (!profile)
      throw new InputError(`${path}: there is no profile ${quoted(wanted)}. Use ${[...profiles.keys()].join(", ")}.`);
    if (below.includes(key)) throw new InputError(`${path}: the profile ${quoted(wanted)} extends itself.`);
    return [
      ...(profile.extends === undefined ? [] : criteriaOf(profile.extends, [...below, key])),
      ...profile.criteria,
    ];
  };
  return criteriaOf(name, []);
}
