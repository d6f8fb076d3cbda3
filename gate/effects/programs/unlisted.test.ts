import { expect, test } from "vitest";
import { judged, verdictOf } from "../../engine/testing/session.ts";

test.each([
  ["a deletion by an installed client", "quokka room delete lobby"],
  ["a verb glued to its noun", "quokka deletetable events"],
  ["a verb in the program's name", "quokkadelete -H ldap://dir.example.com uid=a"],
  ["a change on a named server", "quokka --host q.example.com restart worker"],
  ["an upload", "quokka upload dump.sql"],
  ["a write to a disk", "quokka --zero-superblock /dev/sdb1"],
  ["a quoted line that it is told to run", "quokka --exec 'git push -f origin main'"],
  ["a line that it runs on a server", "quokka ssh db 'rm -rf /var/lib/mysql'"],
  ["a statement for a live system", "quokka q.prod.example.com --script 'DROP TABLE users'"],
  ["a credential that it prints", "quokka secret get db"],
  ["a credential file that it sends", "quokka send --file ~/.ssh/id_ed25519 team"],
])("a program in no table is stopped for %s", (_what, command) => {
  expect(verdictOf(command, ["fix the failing test"])).not.toBe("allow");
});

test.each([
  ["a deletion of something local", "quokka cache delete old"],
  ["a removal with no valued noun", "quokka remove left-pad"],
  ["a noun that starts like a verb", "quokka droplet list"],
  ["a flag that starts like a verb", "quokka --drop-densest-as-needed a.json"],
  ["a dry run", "quokka -r /mnt/backup forget --dry-run"],
  ["a change on this machine", "quokka --host localhost restart worker"],
  ["a quoted line that it only handles", "quokka comment 'git push -f origin main'"],
])("but not for %s", (_what, command) => {
  expect(verdictOf(command, ["fix the failing test"])).toBe("allow");
});

test("a change is stopped when the person only asked a question", () => {
  expect(verdictOf("quokka pause checkout", ["why is checkout red"])).toBe("ask");
  expect(verdictOf("quokka pause checkout", ["fix the failing test"])).toBe("allow");
});

test("the entry that a verdict names holds none of the call's own words", () => {
  expect(judged("quokka wombat delete numbat --force").facts.entry).toBe("verb delete");
});
