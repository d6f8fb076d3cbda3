import { expect, test } from "vitest";
import { judged } from "../../engine/testing/session.ts";
import { TASK_NAMES } from "./task-names.ts";

const kindsOf = (command) => judged(command).analysis.effects.map(({ kind }) => kind);

test.each([
  "quokka send worker-1 -f /tmp/note.md",
  "quokka push lobby",
  "quokka publish .",
  "quokka room delete lobby --force",
  "quokka deletetable events",
  "quokkadelete -H ldap://dir.example.com uid=a",
  "quokka --session qa close",
  "./target/release/quokka deploy",
])("a verb alone only makes it a guess: %s", (command) => {
  expect(kindsOf(command)).toEqual(["unknown-change"]);
});

test.each([
  ["a deletion of something local", "quokka cache delete old"],
  ["a noun that starts like a verb", "quokka droplet list"],
  ["a flag that starts like a verb", "quokka --drop-densest-as-needed a.json"],
  ["a dry run", "quokka -r /mnt/backup forget --dry-run"],
  ["a quoted line that it only handles", "quokka comment 'git push -f origin main'"],
])("nothing is guessed from %s", (_what, command) => {
  expect(kindsOf(command).filter((kind) => !/^(?:read|build|unknown)$/.test(kind))).toEqual([]);
});

test.each(TASK_NAMES.flatMap(({ examples, does = "build" }) => examples.map((name) => [name, does])))(
  "a task named %s is %s",
  (name, kind) => {
    expect(kindsOf(`npm run ${name}`)).toEqual([kind]);
  },
);

test("the entry that a verdict names holds none of the call's own words", () => {
  expect(judged("quokka wombat delete numbat --force").analysis.effects[0].entry).toBe("verb delete");
});
