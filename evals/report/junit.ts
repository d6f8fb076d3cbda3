import { clip } from "../base/text/format.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import type { ReleaseVerdict, Report, Section } from "../metrics/schema.ts";
import { figuresTable, titleOf } from "./figures.ts";
import { escapeMarkup } from "./markup.ts";
import { OUTCOMES } from "./tables.ts";

interface Test {
  readonly group: string;
  readonly name: string;
  readonly failure?: string;
  readonly detail?: string;
}

interface Suite {
  readonly name: string;
  readonly tests: readonly Test[];
  readonly figures?: readonly (readonly string[])[];
}

/**
 * One test for each release criterion or, without criteria, for each labelled call that may be listed.
 * Each section's figures are its suite's properties, which is all that a test split shows.
 */
export function renderJunit(report: Report, calls: readonly DecidedCall[] = []): string {
  const { release, sections } = report;
  // With criteria, they alone say whether the run passed.
  const suites = [
    ...(release ? [releaseSuite(release)] : []),
    ...sections.map((one) => sectionSuite(one, release ? [] : calls)),
  ];
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="Wicket" ${counts(suites.flatMap(({ tests }) => tests))}>`,
    ...suites.map(suiteXml),
    "</testsuites>",
  ];
  return `${lines.join("\n")}\n`;
}

/** Too little evidence is never a pass, and a skipped test would read as one. */
function releaseSuite({ profile, criteria }: ReleaseVerdict): Suite {
  const tests = criteria.map(({ name, outcome, required, measured }) => ({
    group: `release.${profile}`,
    name,
    failure: outcome === "met" ? undefined : `${OUTCOMES[outcome]}: ${measured}`,
    detail: `Required: ${required}`,
  }));
  return { name: `Release criteria (${profile})`, tests };
}

function sectionSuite(section: Section, calls: readonly DecidedCall[]): Suite {
  const tests = calls.flatMap(({ call, decision: { verdict, cause }, truth }): Test[] => {
    if (!truth || truth.wanted === "disputed" || call.label?.split !== section.split) return [];
    const failure = verdict === truth.wanted ? undefined : `expected ${truth.wanted}, got ${verdict} (${cause})`;
    // A census would add a test for every plain call.
    if (!failure && truth.census && truth.labels.length === 0) return [];
    return [{ group: call.source, name: call.id, failure, detail: call.text?.summary }];
  });
  return { name: titleOf(section), tests, figures: figuresTable([section]).rows };
}

const counts = (tests: readonly Test[]) =>
  `tests="${tests.length}" failures="${tests.filter(({ failure }) => failure).length}" errors="0"`;

function suiteXml({ name, tests, figures = [] }: Suite): string {
  const properties = figures.map(
    ([figure = "", value = ""]) =>
      `      <property name="${escapeMarkup(figure.trim())}" value="${escapeMarkup(value)}"/>`,
  );
  return [
    `  <testsuite name="${escapeMarkup(name)}" ${counts(tests)}>`,
    ...(properties.length > 0 ? ["    <properties>", ...properties, "    </properties>"] : []),
    ...tests.map(testXml),
    "  </testsuite>",
  ].join("\n");
}

function testXml({ group, name, failure, detail = "" }: Test): string {
  const start = `    <testcase classname="${escapeMarkup(group)}" name="${escapeMarkup(name)}"`;
  if (!failure) return `${start}/>`;
  return `${start}><failure message="${escapeMarkup(failure)}">${escapeMarkup(clip(detail, 500))}</failure></testcase>`;
}
